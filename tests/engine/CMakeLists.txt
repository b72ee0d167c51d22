sequence_library(sequence_model
  SOURCES model/model_evaluation.cc model/model_game.cc model/model_lines.cc model/model_network.cc
          model/model_rules.cc model/model_search.cc
  PUBLIC sequence_player)
sequence_library(sequence_engine_test_support SOURCES support.cc PUBLIC sequence_arena GTest::gtest)

sequence_test(engine_test
  SOURCES
    eval/cell_values_test.cc eval/network_test.cc
    hands/dealer_test.cc hands/hidden_hands_test.cc hands/history_test.cc
    player/assess_test.cc player/choice_test.cc player/dial_test.cc player/explain_test.cc player/review_test.cc
    player/skill_test.cc player/tactics_test.cc
    rules/last_turn_test.cc rules/moves_test.cc rules/sequences_test.cc
    search/minimax_test.cc search/state_test.cc
    tools/arena_test.cc tools/calibration_test.cc tools/fit_test.cc tools/signature_test.cc
  LIBRARIES sequence_bench_workload sequence_calibration sequence_engine_test_support sequence_fitting sequence_model)
set_property(SOURCE tools/fit_test.cc PROPERTY COMPILE_DEFINITIONS SEQUENCE_FITTED="${PROJECT_SOURCE_DIR}/engine/fitted/")
sequence_test(allocation_test SOURCES search/allocation_test.cc LIBRARIES sequence_engine_test_support)
sequence_test(trainer_test SOURCES tools/trainer_test.cc LIBRARIES sequence_arena sequence_training)
