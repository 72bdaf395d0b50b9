// saved_bytes_keep_their_length: saves eight bytes of a string, overwrites the string, and stores
// the saved bytes elsewhere. gcc gives them the length that the string has at the store, and not
// the one that it had at the load. The tail of "tide" from its fourth letter has one letter, and
// that of "tidewater" six.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 3000
// BENCHMARK: 1500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

char line[16];
static char saved[16];
static char *volatile hidden_saved = saved;

NOINLINE size_t SaveTail(char *to, int brief) {
  uint64_t tail;
  strcpy(line, brief ? "tide" : "tidewater");
  memcpy(&tail, line + 3, sizeof tail);
  strcpy(line, "lighthouse");
  memcpy(to, &tail, sizeof tail);
  return strlen(to);
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int turn = 0; turn < 6; turn++) {
    sum = Mix(sum, SaveTail(hidden_saved, turn % 3));
    sum = Mix(sum, line[turn]);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xc309274d48dfe1ecu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
