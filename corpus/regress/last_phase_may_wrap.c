// last_phase_may_wrap: finds the phase, in 32nds of a turn, of the last of 47 samples that is loud.
// The phase wraps after 32 samples, but clang's vectoriser takes the last one to be the largest or
// smallest. One sample is loud in the first turn and a later one in the second, so the checksum is
// of the later one's position modulo 32. For optstone hunt:
// signature=loop-vectorize/load+loop/choose+compare+logic+multiply
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 %{simd} %s -o %t -lm && %run %t
// MEASURE: 500
// BENCHMARK: 250000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile int hidden_first = 5;
int32_t samples[47];

NOINLINE uint32_t LastLoudPhase(void) {
  uint32_t phase = 0;
  for (uint32_t at = 0; at < 47; at++)
    if (samples[at] >= 63)
      phase = at * 0xf8000000u;
  return phase;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int first = hidden_first; first < 30; first += 6) {
    samples[first] = samples[33] = 70;
    sum = Mix(sum, -LastLoudPhase() >> 27);
    samples[33] = 0;
    sum = Mix(sum, -LastLoudPhase() >> 27);
    samples[first] = 0;
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x4016e1543fa52ffcu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
