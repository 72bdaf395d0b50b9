// shifted_layouts_share_a_word: stores to one word through two members of a union, whose arrays of
// pairs are one word apart. gcc takes the two fields of a pair never to overlap, and forwards the
// first store. Both accesses go through the union, so the later store is the one that is read,
// unless it went to another frame.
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

struct Pair {
  int low, high;
};

union Frame {
  struct {
    struct Pair pairs[3];
    int trailer;
  } plain;
  struct {
    int header;
    struct Pair pairs[3];
  } tagged;
};

static union Frame frames[2];
static union Frame *volatile hidden_frames = frames;

NOINLINE int Rewritten(union Frame *old, union Frame *fresh, int at, int value) {
  old->plain.pairs[at].high = value + 100;
  fresh->tagged.pairs[at].low = value;
  return old->plain.pairs[at].high;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int at = 0; at < 3; at++) {
    sum = Mix(sum, Rewritten(hidden_frames, hidden_frames, at, at + 5));
    sum = Mix(sum, Rewritten(hidden_frames, hidden_frames + 1, at, at + 20));
    sum = Mix(sum, hidden_frames[1].tagged.pairs[at].low);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xbafaa915290c4461u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
