// stale_promise_merges_two_tests: tests whether a floor lies between the ground and a top floor,
// which is promised not to be negative once the first test has passed. gcc moves the widening of
// the top ahead of that test with the promise still on it, and then makes one unsigned test of
// both. No floor below the ground is served, whatever the top.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 2000
// BENCHMARK: 1000000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile int hidden_lowest = -3;
int calls;

NOINLINE int Serves(int64_t floor, int8_t top) {
  if (floor >= 0) {
    if (top < 0)
      __builtin_unreachable();
    if (floor <= (int64_t)top) {
      calls++;
      return 2;
    }
  }
  return 3;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  calls = 0;
  for (int floor = hidden_lowest; floor < 4; floor++)
    for (int top = floor < 0 ? -2 : 0; top < 3; top++)
      sum = Mix(sum, Serves(floor, (int8_t)top));
  return Mix(sum, calls);
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x842701792873290du;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
