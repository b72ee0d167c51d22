// Runs a fuzz target on each file of a folder, with any compiler.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "tests/api/fuzz/target.h"

int main(int argc, char** argv) {
  sequence::Require(argc == 2, "the one argument is a folder of inputs");
  int replayed = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::cerr << entry.path() << '\n';
    std::ifstream file(entry.path(), std::ios::binary);
    const std::vector<uint8_t> input(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(input.data(), input.size());
    ++replayed;
  }
  sequence::Require(replayed > 0, "the folder has inputs");
}
