// atomic_sum_reads_before_it_adds: doubles a counter with an atomic add of its own value, and works
// out the new value from the old. gcc makes one operation of the two, and its expansion reads the
// amount from the counter again after the add. Each total is twice the counter before. For optstone
// hunt: signature=tree-dse/atomic+call/add
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

uint32_t counter;
static volatile uint32_t hidden_start = 3;

NOINLINE int64_t Doubled(void) {
  int32_t amount = counter;
  int32_t before = __atomic_fetch_add(&counter, amount, __ATOMIC_ACQUIRE);
  return before + amount;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  counter = hidden_start;
  for (int turn = 0; turn < 8; turn++)
    sum = Mix(sum, Doubled());
  return Mix(sum, counter);
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x9bbcd03154b6ac63u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
