// two_switches_match_one_setting: tests whether two masked bits of a panel both equal one variable.
// gcc merges the two tests into one of both bits, which holds only if the variable is zero. One
// masked bit is 0 or 1 and the other 0 or 4, so they agree just where both are 0. For optstone
// hunt: signature=tree-ifcombine//choose+compare+logic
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

static volatile int hidden_panels = 8;

NOINLINE int BothAt(int panel, int setting) {
  if ((panel & 1) == setting)
    if ((panel & 4) == setting)
      return 1;
  return 0;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int panel = 0; panel < hidden_panels; panel++)
    for (int setting = 0; setting < 6; setting++)
      sum = Mix(sum, BothAt(panel, setting));
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x307bdcad2d75efeau;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
