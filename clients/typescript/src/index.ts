export { Code } from "@connectrpc/connect";
export type { Addresses } from "./address.js";
export type { CallOptions, ClientOptions, Target } from "./channel.js";
export { type FieldViolation, ServiceError } from "./errors.js";
export { Game, type GameRecord } from "./game.js";
export * from "./gen/sequence/v1/game_pb.js";
export * from "./gen/sequence/v1/opponent_pb.js";
export * from "./gen/sequence/v1/play_pb.js";
export * from "./gen/sequence/v1/rules_pb.js";
// In a namespace, because both games have a ChooseMoveRequest.
export * as tictactoe from "./gen/tictactoe/v1/tictactoe_pb.js";
export { type HttpOptions, httpTransport } from "./http.js";
export type { Grid, Input } from "./request.js";
export { type Draw, type Exchange, MAX_TURNS, SequenceClient, type Turn } from "./sequence.js";
export { type TicTacToeBoard, TicTacToeClient } from "./tictactoe.js";
export { type CellContents, type View, type ViewOptions, viewOf } from "./view.js";
