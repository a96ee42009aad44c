#include "bench/bench.hpp"

int main(int argc, char** argv) { return coordlab::bench::run_benchmarks(argc > 1 ? argv[1] : "") ? 0 : 1; }
