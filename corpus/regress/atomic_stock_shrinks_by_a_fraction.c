// atomic_stock_shrinks_by_a_fraction: takes two and a half from an atomic count of parts, with
// `-=`. C works that out as a double and then converts it, but clang makes an integer instruction
// of it (LLVM #208997). Each count is rounded down, and so is three less than the last. For
// optstone hunt: signature=unknown/atomic/add+real
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -DSHARED %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

// gcc needs libatomic for such an assignment. clang's front end makes the slip at every level, so
// only one RUN line has the atomic.
#if defined __clang__ && defined SHARED
static _Atomic int stock;
#else
static int stock;
#endif
static volatile int hidden_stock = 1000;

NOINLINE void Wear(void) { stock -= 2.5; }

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  stock = hidden_stock;
  for (int year = 0; year < 8; year++) {
    Wear();
    sum = Mix(sum, stock);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x8453cdb4589a46bcu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
