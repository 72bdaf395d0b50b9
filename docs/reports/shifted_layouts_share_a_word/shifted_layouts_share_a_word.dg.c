/* { dg-do run } */
/* { dg-options "-O2" } */

struct Pair {
  int low, high;
};
union Frame {
  struct {
    struct Pair pairs[3];
  } plain;
  struct {
    int header;
    struct Pair pairs[3];
  } tagged;
};
static union Frame frames[2];

__attribute__((noinline)) int Rewritten(union Frame *old, union Frame *fresh, int at, int value) {
  old->plain.pairs[at].high = value + 100;
  fresh->tagged.pairs[at].low = value;
  return old->plain.pairs[at].high;
}

int main(void) {
  volatile int value = 5;
  volatile int at = 0;
  long long got = Rewritten(frames, frames, at, value);
  __builtin_printf("got %lld, wanted 5\n", got);
  return got != 5;
}
