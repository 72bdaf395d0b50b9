#include <stdint.h>
enum { SEATS = 4 };
uint16_t ring[SEATS];

static inline void Hand(uint16_t *restrict from, uint16_t *restrict to, uint16_t *restrict beyond) {
  *to = *from;
  *beyond = 0;
}

__attribute__((noinline)) void PassRound(int laps, int steps) {
  for (int lap = 0; lap < (laps); lap++)
    for (int seat = 0; seat < (steps); seat++)
      Hand(ring + seat, ring + (seat + 1), ring + ((seat + 2) & 3));
}

int main(void) {
  volatile int steps = 3;
  volatile int laps = 2;
  ring[0] = 5;
  PassRound(laps, steps);
  unsigned long long got = ring[1];
  __builtin_printf("got %llu, wanted 0\n", got);
  return got != 0;
}
