// narrow_flag_is_claimed_once: sets the low bit of an atomic halfword, and says whether it was
// clear. gcc makes a bit test of that, and compares a halfword with an int, which its verifier
// rejects. Each even word is claimed once, and no odd one.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking %s -o %t -lm && %run %t
// MEASURE: 3000
// BENCHMARK: 1500000

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static int16_t flags;
static volatile int hidden_words = 6;

// RISC-V would need libatomic.
#ifdef __riscv
NOINLINE bool Claims(void) { return !(flags & 1) && ++flags; }
#else
NOINLINE bool Claims(void) {
  int16_t old = __atomic_fetch_or(&flags, 1, __ATOMIC_SEQ_CST);
  return ~old & 1;
}
#endif

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int word = 0; word < hidden_words; word++) {
    flags = (int16_t)word;
    sum = Mix(sum, Claims());
    sum = Mix(sum, Claims());
    sum = Mix(sum, flags);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x7ed600af074b8713u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
