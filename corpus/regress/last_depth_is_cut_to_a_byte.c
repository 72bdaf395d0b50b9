// last_depth_is_cut_to_a_byte: lowers a probe by two units for each reading, and returns the low
// byte of the depth of the last echo. clang's vectoriser finds that as an extreme of the bytes,
// although they wrap where the depths do not. The depth of an echo is -128 less twice the readings
// before it. For optstone hunt: signature=loop-vectorize/load+loop/add+choose
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 500
// BENCHMARK: 250000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile int hidden_readings = 40;
int16_t echoes[48];

NOINLINE int8_t LastEchoDepth(int readings) {
  int last = 0, depth = -128;
  for (int left = readings; left; left--) {
    last = echoes[left] ? depth : last;
    depth -= 2;
  }
  return (int8_t)last;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int at = 4; at < 37; at += 8) {
    echoes[at] = echoes[40] = 1;
    sum = Mix(sum, (uint8_t)LastEchoDepth(hidden_readings));
    echoes[at] = 0;
    sum = Mix(sum, (uint8_t)LastEchoDepth(hidden_readings));
    echoes[40] = 0;
    sum = Mix(sum, (uint8_t)LastEchoDepth(hidden_readings));
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x29107c4e801dac03u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
