// near_miss_expressions: expressions as they are folded, regrouped and expanded. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// MEASURE: 2
// BENCHMARK: 500

// clang-format off
// Cases that need GNU C are under #if, and a case may switch on a truth value.
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wswitch-bool"
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define _XOPEN_SOURCE 700
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__
#define ENDIAN(little, big) big
#else
#define ENDIAN(little, big) little
#endif
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })
// LOAD and STORE name the object as an operand. PEEK and POKE take its address, and clobber memory.
#ifdef __x86_64__
#define ASM_IN(type, ...) __extension__({ type in; __VA_ARGS__; in; })
#define ASM_LOAD(type, at) ASM_IN(type, __asm__("mov %1, %0" : "=r"(in) : "m"(*(at))))
#define ASM_PEEK(type, at)                                                                         \
  ASM_IN(type, __asm__ volatile("mov (%1), %0" : "=r"(in) : "r"(at) : "memory"))
#define ASM_STORE(type, at, value) __asm__("mov %1, %0" : "=m"(*(at)) : "r"((type)(value)))
#define ASM_POKE(type, at, value)                                                                  \
  __asm__ volatile("mov %1, (%0)" : : "r"(at), "r"((type)(value)) : "memory")
#else
#define ASM_LOAD(type, at) (*(at))
#define ASM_PEEK(type, at) (*(volatile type *)(at))
#define ASM_STORE(type, at, value) (*(at) = (value))
#define ASM_POKE(type, at, value) (*(volatile type *)(at) = (value))
#endif
#define WRAPPED(op, type, a, b) \
  ({ type r_; __builtin_##op##_overflow(a, b, &r_); r_; })

// Each row of a case's inputs holds the wanted result, a number that chooses what the arrays are
// filled with, and the arguments. A result is the returned value, mixed with the arrays' checksums.
#define HARNESS __attribute__((noinline, cold)) static
enum Element { BOOL, I8, U8, I16, U16, I32, U32, I64, U64, FLOAT, DOUBLE };
struct Array {
  void *start;
  int length;
  enum Element element;
  int letter;
};
struct Case {
  const char *name;
  int number;
  const uint64_t *inputs;
  int rows, columns;
  const uint64_t *palette;
  const struct Array *arrays;
};

static uint64_t Noise(uint64_t n) {
  n = (n % 4096 + 1) * 0x9e3779b97f4a7c15u;
  n = (n ^ n >> 29) * 0xbf58476d1ce4e5b9u;
  return n ^ n >> 32;
}

static uint64_t Datum(const uint64_t *palette, unsigned fill, uint64_t noise) {
  static const uint8_t tiny[] = {0, 0, 0, 1, 1, 1, 2, 3};
  switch (fill % 6) {
  case 0: return noise;
  case 1: return palette[noise & 7];
  case 2: return palette[noise >> 8 & (fill % 12 > 6 ? 63 : 15) ? fill / 6 % 8 : noise & 7];
  case 3: return (noise & 7) - 4;
  case 4: return (noise & 7) * 5;
  default: return tiny[noise & 7];
  }
}

static double Halved(uint64_t datum) { return datum == 1ull << 63 ? NAN : (int8_t)datum / 2.0; }

// The harness reaches the arrays through volatile, so that only the cases are put to the test.
#define AT(type) ((volatile type *)array->start)[i]

HARNESS void Fill(const struct Array *array, const uint64_t *palette, unsigned fill) {
  for (int i = 0; i < array->length; i++) {
    uint64_t datum = Datum(palette, fill, Noise(fill * 61 + array->letter * 517 + i));
    switch (array->element) {
    case BOOL: AT(bool) = datum; break;
    case I8: case U8: AT(uint8_t) = datum; break;
    case I16: case U16: AT(uint16_t) = datum; break;
    case I32: case U32: AT(uint32_t) = datum; break;
    case I64: case U64: AT(uint64_t) = datum; break;
    case FLOAT: AT(float) = Halved(datum); break;
    case DOUBLE: AT(double) = Halved(datum); break;
    }
  }
}

static uint64_t Bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return real == real ? bits : 1;
}

HARNESS uint64_t Checksum(const struct Array *array) {
  uint64_t sum = 0;
  for (int i = 0; i < array->length; i++) {
    uint64_t value = 0;
    switch (array->element) {
    case BOOL: case U8: value = AT(uint8_t); break;
    case I8: value = AT(int8_t); break;
    case I16: value = AT(int16_t); break;
    case U16: value = AT(uint16_t); break;
    case I32: value = AT(int32_t); break;
    case U32: value = AT(uint32_t); break;
    case I64: case U64: value = AT(uint64_t); break;
    case FLOAT: value = Bits(AT(float)); break;
    case DOUBLE: value = Bits(AT(double)); break;
    }
    sum += (array->element >= I64 ? value ^ value >> 32 : value) * (Noise(i) | 1);
  }
  return sum;
}

static uint64_t Call(int number, const uint64_t *in);

HARNESS bool Passes(const struct Case *test) {
  for (int row = 0; row < test->rows; row++) {
    const uint64_t *input = test->inputs + row * test->columns;
    for (const struct Array *array = test->arrays; array && array->start; array++)
      Fill(array, test->palette, input[1]);
    uint64_t got = Call(test->number, input + 2);
    for (const struct Array *array = test->arrays; array && array->start; array++)
      got = got * 31 + Checksum(array);
    if (got != input[0]) {
      printf("case %s: got %#llx, wanted %#llx (input %d)\n", test->name, (unsigned long long)got,
             (unsigned long long)input[0], row);
      return false;
    }
  }
  return true;
}

static sigjmp_buf recovery;
static void Recover(int number) { siglongjmp(recovery, number); }

// A case that crashes is named too, and the rest still run.
HARNESS bool Survives(const struct Case *test) {
  switch (sigsetjmp(recovery, 1)) {
  case 0:
    return Passes(test);
  case SIGVTALRM:
    printf("case %s: got a hang, wanted a result\n", test->name);
    return false;
  default:
    printf("case %s: got a crash, wanted a result\n", test->name);
    return false;
  }
}

// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wextra"
#pragma GCC diagnostic ignored "-Wabsolute-value"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wshift-count-negative"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"
#pragma GCC diagnostic ignored "-Wshift-negative-value"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wconstant-conversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint8_t u8x16 __attribute__((vector_size(16)));
uint8_t a112_u8[112];
uint16_t a16_u16[16];
uint32_t a16_u32[16];
uint8_t a16_u8[16];
uint8_t a48_u8[48];
int32_t a4_i32[4];
int64_t a4_i64[4];
uint32_t a4_u32[4];
uint64_t a4_u64[4];
uint8_t a4_u8[4];
uint32_t a8_u32[8];
uint8_t a8_u8[8];
uint8_t b48_u8[48];
int32_t g_i32;
int64_t g_i64;
uint32_t g_u32;
uint64_t g_u64;
uint8_t g_u8;
uint32_t h_u32;
uint16_t o16_u16[16];
uint8_t o16_u8[16];

#if defined ALL
// From the sketch division_by_constant.
NOINLINE uint64_t expansions_22378403(int64_t x) {
  return (uint64_t)(x / 3ll) * 3 + x % 3ll;
}
static const uint64_t expansions_22378403_inputs[] = {
    0x7ffffffffffffffd, 0, 0x7ffffffffffffffd,
    0x8000000000000000, 0, 0x8000000000000000,
    -1, 0, -1,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    0x8000000000000003, 0, 0x8000000000000003,
    1, 0, 1,
    0, 0, 0,
    3, 0, 3,
    -3, 0, -3,
    0x8000000000000002, 0, 0x8000000000000002,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch division_by_constant.
NOINLINE uint64_t expansions_39952025(uint8_t x) {
  return x / (uint8_t)100;
}
static const uint64_t expansions_39952025_inputs[] = {
    1, 0, 156,
    2, 0, 255,
    0, 0, 99,
    1, 0, 199,
    1, 0, 100,
    0, 0, 1,
    0, 0, 0,
    0, 0, 57,
    2, 0, 200,
    0, 0, 56,
};
#endif

#if defined __SIZEOF_INT128__
// From the sketch extended_then_shifted.
NOINLINE uint64_t expansions_62682836(int16_t x) {
  __int128 t = (__int128)x;
  unsigned __int128 t2 = (unsigned __int128)t;
  unsigned __int128 t3 = t2 << 63;
  unsigned __int128 r = t3;
  uint64_t t4 = (uint64_t)r;
  unsigned __int128 t5 = r >> 64;
  uint64_t t6 = (uint64_t)t5;
  uint64_t t7 = t6 * 3;
  uint64_t t8 = t4 ^ t7;
  return t8;
}
static const uint64_t expansions_62682836_inputs[] = {
    0x7ffffffffffffffd, 0, -1,
    12, 0, 8,
    0x8000000000000003, 0, 3,
    -12, 0, -8,
    0x7fffffffffffb4d3, 0, -12829,
    0x800000000000bffd, 0, 32767,
    9, 0, 6,
    -49152, 0, -32768,
    6, 0, 4,
    0x800000000000000f, 0, 11,
    0x800000000000005d, 0, 63,
    768, 0, 512,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch extended_then_shifted.
NOINLINE uint64_t expansions_70078049(uint32_t x) {
  unsigned __int128 t = (unsigned __int128)x;
  unsigned __int128 t2 = t << 16;
  unsigned __int128 r = t2;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_70078049_inputs[] = {
    0x3af9b0860000, 0, 0x3af9b086,
    0, 0, 0,
    65536, 0, 1,
    0x30000, 0, 3,
    0xaa28c53e0000, 0, 0xaa28c53e,
    0x800000000000, 0, 0x80000000,
    0xaa28c53d0000, 0, 0xaa28c53d,
    0x180000, 0, 24,
    0x400000, 0, 64,
    0x20000, 0, 2,
    0x190000, 0, 25,
    0x40e0000, 0, 1038,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch extended_then_shifted.
NOINLINE uint64_t expansions_78593646(uint64_t x) {
  unsigned __int128 t = (unsigned __int128)x;
  unsigned __int128 r = t << 48;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_78593646_inputs[] = {
    0x40000000000000, 0, 64,
    0xfffdfffffffffffd, 0, -1,
    0, 0, 0,
    0xbcb9042984adeda4, 0, 0xac0dd6e4a48cbcbb,
    0x1000000000000, 0, 1,
    0x41000000000000, 0, 65,
    0x1800000000000, 0, 0x8000000000000000,
    0x37dd0423784384db, 0, 0xac0bd2c12c4937df,
    0xfffcfffffffffffd, 0, -2,
    0xfffe7ffffffffffd, 0, 0x7fffffffffffffff,
    0x2000000000000, 0, 2,
    0xc1000000000000, 0, 193,
};
#endif

#if defined ALL
// From the sketch extreme_with_small_constant.
NOINLINE uint64_t expansions_49219929(int64_t x) {
  int32_t t = (int32_t)x;
  int32_t t2 = 0;
  if (t > 1) {
    t2 = t;
  } else {
    t2 = 1;
  }
  int32_t r = t2;
  return (uint64_t)r ^ ((uint64_t)(r >> 16) * 3);
}
static const uint64_t expansions_49219929_inputs[] = {
    1, 0, 1,
    2, 0, 2,
    1, 0, -1,
    1, 0, 0,
    1, 0, -2,
    100, 0, 100,
};
#endif

#if defined ALL
// From the sketch extreme_with_small_constant.
NOINLINE uint64_t expansions_64754019(int64_t x) {
  uint64_t r = (uint64_t)x > 0xffffffffffffffffull ? (uint64_t)x : 0xffffffffffffffffull;
  return (uint64_t)x ^ ((uint64_t)(r >> 32) * 3);
}
static const uint64_t expansions_64754019_inputs[] = {
    0xfffffffd00000002, 0, -1,
    0x2fffffffd, 0, 0,
    0xfffffffd00000003, 0, -2,
    0x2fffffffc, 0, 1,
    0x2ffffff99, 0, 100,
    0x2ffffffff, 0, 2,
};
#endif

#if defined ALL
// From the sketch field_in_a_register.
struct expansions_38508945_Small {
  uint32_t a : 8;
  uint32_t b : 8;
  uint16_t c;
};
OPAQUE struct expansions_38508945_Small expansions_38508945_changed(struct expansions_38508945_Small s, uint32_t y) {
  s.b = y;
  return s;
}
NOINLINE uint64_t expansions_38508945(uint32_t x, uint32_t y) {
  struct expansions_38508945_Small s = {0};
  s.a = x;
  s.b = x >> 3;
  s.c = ~x;
  struct expansions_38508945_Small r = expansions_38508945_changed(s, y);
  return r.a + 0x11171 * (uint64_t)r.b + ((uint64_t)r.c << 40);
}
static const uint64_t expansions_38508945_inputs[] = {
    0xfffd00000222e4, 0, 2, 2,
    255, 0, 0xffffffff, 0,
    0xdffe0000f49a16, 0, 8193, 0x242e5,
    0x100010f4f1c, 0, 0xfffffffe, 0xfffffffe,
    0x20000000b261b6, 0, 0xffffdfff, 0xa1a0f6a7,
    0xffff00002bcb19, 0, 0x80000000, 41,
    0x7100000111ff, 0, 0xffffff8e, 8193,
    0xfffe0000000001, 0, 1, 0,
    0xffe60001105fa8, 0, 25, 0xffffffff,
    0xffff0000f5ab86, 0, 0, 0xce3ed7e6,
    0xfff70000077a1f, 0, 8, 7,
    0xfffc000077a173, 0, 3, 70000,
};
#endif

// From the sketch field_in_a_register.
struct expansions_68890916_Small {
  int32_t a : 8;
  int32_t b : 16;
  uint8_t c;
  uint64_t d;
};
OPAQUE struct expansions_68890916_Small expansions_68890916_changed(struct expansions_68890916_Small s, int32_t y) {
  s.b = -1;
  return s;
}
NOINLINE uint64_t expansions_68890916(int32_t x, int32_t y) {
  struct expansions_68890916_Small s = {0};
  s.a = x;
  s.b = x >> 3;
  s.c = ~x;
  struct expansions_68890916_Small r = expansions_68890916_changed(s, y);
  uint64_t t = 0x11171 * (uint64_t)r.b;
  return r.a + t + ((uint64_t)r.c << 40);
}
static const uint64_t expansions_68890916_inputs[] = {
    -70002, 0, -1, 9,
    0xfefffffeee8f, 0, 0, 0,
    0xc3fffffeeeca, 0, 0x5295c33b, 70002,
    0x34fffffeee59, 0, 0xffffffffe412a3ca, 0xffffffff80000000,
    0x67fffffeee26, 0, -69993, -41,
    0xf6fffffeee97, 0, 8, 9,
    0xfefffffeee8f, 0, 0xffffffff80000000, 0xffffffffbecb819c,
    0xfffffeee8d, 0, 0x7ffffffe, 70001,
    0xfdfffffeee90, 0, 1, 3,
    -70002, 0, 0x7fffffff, -3,
    0xd7fffffeeeb6, 0, 39, 3,
    0xfdfffffeee90, 0, 0xffffffff80000001, -1,
};

#if defined ALL
// From the sketch field_in_a_register.
struct expansions_76332075_Small {
  int64_t a : 16;
  int64_t b : 8;
  uint16_t c;
};
OPAQUE struct expansions_76332075_Small expansions_76332075_changed(struct expansions_76332075_Small s, int64_t y) {
  s.b = 0;
  return s;
}
NOINLINE uint64_t expansions_76332075(int64_t x, int64_t y) {
  struct expansions_76332075_Small s = {0};
  s.a = x;
  s.b = x >> 3;
  s.c = x;
  struct expansions_76332075_Small r = expansions_76332075_changed(s, y);
  return (int64_t)r.a + 0x11171 * (uint64_t)(int64_t)r.b + ((uint64_t)r.c << 40);
}
static const uint64_t expansions_76332075_inputs[] = {
    0x10000000001, 0, 0x8000000000000001, 0,
    0, 0, 0, 0x8000000000000000,
    0xf929fffffff92a, 0, -1750, 0xacc0b617a3687994,
    0x290000000029, 0, 41, 42,
    0xfffeffffffffff, 0, -1, -183,
    0x11720000001172, 0, 70002, 185,
    0xdf46ffffffdf47, 0, 0x97e15813aa8edf47, 0x8000000000000001,
    0x10000000001, 0, 1, -1,
    0x90000000009, 0, 9, -1751,
    0xfffeffffffffff, 0, 0x7fffffffffffffff, -184,
    0x290000000029, 0, 41, 1,
    0x10000000001, 0, 0x8000000000000001, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch field_reduced_to_its_width.
struct expansions_54047307_Narrow {
  int32_t a : 3;
  uint32_t b : 3;
};
NOINLINE int64_t expansions_54047307(int32_t x, int32_t y) {
  struct expansions_54047307_Narrow s = {0};
  s.a = x;
  s.b = y;
  s.a = ~s.a;
  return s.a > s.b;
}
static const uint64_t expansions_54047307_inputs[] = {
    0, 0, 0x40000, 0x26a61171,
    0, 0, 0x7fffffff, 2,
    0, 0, 4, -1,
    0, 0, 0x3b167db9, 0xffffffff80000000,
    0, 0, 0xffffffffd88b54ba, 0x7fffffff,
    0, 0, -3, 0x7ffffffe,
    0, 0, 0xffffffff8003fffe, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, 0xfffffffffffc0000,
    1, 0, 4, 0xffffffff80000001,
    0, 0, 0x3ffff, 1,
    0, 0, 0xffffffffad9434db, 0xffffffffad9434db,
    0, 0, 0x3ffff, 0x40000,
};
#endif

#if defined ALL
// From the sketch field_reduced_to_its_width.
struct expansions_58762856_Narrow {
  int32_t a : 1;
  int32_t b : 5;
};
NOINLINE int64_t expansions_58762856(int32_t x, int32_t y) {
  struct expansions_58762856_Narrow s = {0};
  s.a = x;
  s.b = y;
  s.a = s.a;
  return s.a;
}
static const uint64_t expansions_58762856_inputs[] = {
    -1, 0, -1, -2,
    0, 0, 0x41f140d8, 0x41f140d9,
    0, 0, 0xffffffffbe0ebf26, 0x1a35ce9a,
    -1, 0, 0x7fffffff, 0x7fffffff,
    -1, 0, 0x41f140d9, 0xffffffffbe0ebf27,
    -1, 0, 0xffffffff80000001, 0x41f140d8,
    -1, 0, 1, 0x41f140d9,
    0, 0, 0xffffffffbe0ebf28, 1,
    0, 0, 0, 4,
    -1, 0, 7, 8,
    -1, 0, 0x41f140d9, 9,
    0, 0, 0x7ffffffe, 0x41f140da,
};
#endif

#if defined ALL
// From the sketch field_reduced_to_its_width.
struct expansions_91960561_Narrow {
  int32_t a : 15;
  int32_t b : 15;
};
NOINLINE int64_t expansions_91960561(int32_t x, int32_t y) {
  struct expansions_91960561_Narrow s = {0};
  s.a = x;
  s.b = y;
  s.a = ~s.a;
  return s.a > s.b;
}
static const uint64_t expansions_91960561_inputs[] = {
    0, 0, -1, 10,
    1, 0, 11, 0xffffffff9680ce86,
    1, 0, -12, -11,
    0, 0, 12, 9,
    0, 0, 0, 0x7fffffff,
    1, 0, 0xffffffffc82cd3c1, 10,
    0, 0, 0x7fffffff, 0,
    0, 0, 1, 10,
    0, 0, 10, -1,
    0, 0, 0xffffffff80000000, 10,
    0, 0, 10, 0xffffffff80000000,
    0, 0, 10, -10,
};
#endif

#if defined ALL
// From the sketch field_reduced_to_its_width.
struct expansions_97075710_Narrow {
  uint32_t a : 1;
  uint32_t b : 1;
};
NOINLINE int64_t expansions_97075710(uint32_t x, uint32_t y) {
  struct expansions_97075710_Narrow s = {0};
  s.a = x;
  s.b = y;
  s.a = -s.a;
  return s.a;
}
static const uint64_t expansions_97075710_inputs[] = {
    0, 0, 0xfffffffc, 4,
    1, 0, 3, 5,
    1, 0, 0xb1753de5, 0,
    0, 0, 0, 0xcc414b44,
    0, 0, 0x80000000, 0x7fffffff,
    1, 0, 0xffffffff, 1,
    0, 0, 0xfffffffe, 0xb5deca6f,
    0, 0, 4, 0,
    1, 0, 1, 4,
    1, 0, 0x27eaedfb, 4,
    0, 0, 0xf7c84d26, 0xfffffffc,
    1, 0, 3, 3,
};
#endif

#if defined ALL
// From the sketch field_updated_in_place.
struct expansions_19244479_Word {
  uint32_t low : 1;
  uint32_t mid : 3;
  uint32_t high : 3;
};
struct expansions_19244479_Word expansions_19244479_g;
OPAQUE int32_t expansions_19244479_update(struct expansions_19244479_Word *p, uint32_t y) {
  p[0].low |= 1;
  return 0;
}
NOINLINE uint64_t expansions_19244479_entry(uint32_t x, uint32_t y) {
  expansions_19244479_g.low = x;
  expansions_19244479_g.mid = x >> 1;
  expansions_19244479_update(&expansions_19244479_g, y);
  return expansions_19244479_g.low + 256 * (uint64_t)expansions_19244479_g.mid;
}
NOINLINE uint64_t expansions_19244479(uint32_t x, uint32_t y) {
  uint64_t outcome = expansions_19244479_entry(x, y);
  expansions_19244479_g = (struct expansions_19244479_Word){0};
  return outcome;
}
static const uint64_t expansions_19244479_inputs[] = {
    1, 0, 0, 256,
    1793, 0, 65535, 0,
    257, 0, 2, 1,
    1537, 0, 0xfffff8fd, 0xfffffffd,
    1793, 0, 0xffffffff, 0xffffffff,
    1, 0, 1, 0xfffffffe,
    1793, 0, 0xfffffffe, 247,
    1793, 0, 0x7fffffff, 0,
    1, 0, 0x80000000, 0xffffff00,
    1, 0, 1, 0x80000000,
    1, 0, 0, 2,
    769, 0, 7, 1,
};
#endif

#if defined ALL
// From the sketch field_updated_in_place.
struct expansions_65547781_Word {
  uint8_t low : 1;
  uint8_t mid : 1;
  uint8_t high : 3;
};
struct expansions_65547781_Word expansions_65547781_g;
OPAQUE int32_t expansions_65547781_update(struct expansions_65547781_Word *p, uint8_t y) {
  p[0].mid ^= 1;
  return 0;
}
NOINLINE uint64_t expansions_65547781_entry(uint8_t x, uint8_t y) {
  expansions_65547781_g.low = x;
  int32_t t = x >> 1;
  expansions_65547781_g.mid = t;
  expansions_65547781_update(&expansions_65547781_g, y);
  return expansions_65547781_g.low + 256 * (uint64_t)expansions_65547781_g.mid;
}
NOINLINE uint64_t expansions_65547781(uint8_t x, uint8_t y) {
  uint64_t outcome = expansions_65547781_entry(x, y);
  expansions_65547781_g = (struct expansions_65547781_Word){0};
  return outcome;
}
static const uint64_t expansions_65547781_inputs[] = {
    256, 0, 204, 255,
    1, 0, 127, 128,
    0, 0, 2, 198,
    257, 0, 1, 129,
    256, 0, 0, 48,
    257, 0, 9, 1,
    257, 0, 129, 0,
    1, 0, 255, 249,
    256, 0, 228, 3,
    1, 0, 127, 127,
    256, 0, 0, 143,
    256, 0, 0, 255,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_stored_or_read.
NOINLINE uint64_t expansions_43401347(uint16_t x) {
  u16x8 v = LOAD(u16x8, a16_u16);
  u16x8 parts = v + v;
  parts[1] = x;
  v = parts + v;
  STORE(u16x8, o16_u16, v);
  return ((u64x2)v)[0];
}
static const uint64_t expansions_43401347_inputs[] = {
    ENDIAN(0xe435a7c9bacf9808, 0xd5357b8aeacba34b), 129, 254,
    ENDIAN(0x991e0723fcc99c0c, 0xa45d552baec590c9), 63, 65280,
    ENDIAN(0x744f88b6cf4ecde9, 0x6908cb7b8c8dd92c), 43, 255,
    ENDIAN(0x98ab4cadec9955f0, 0x98a3d237671755f0), 31, 0,
    ENDIAN(0x8f282f4df112dcb5, 0xaf10c3f35e4dbaec), 177, 32767,
    ENDIAN(0xcc28d8ffa833f81c, 0xc29eb209464b8d8), 150, 255,
    ENDIAN(0xdc65873d5b1e6af0, 0xb896497c97138f64), 102, 32768,
    ENDIAN(0x62638b20cc20b8f7, 0x57208b20cc20c43a), 143, 1,
    ENDIAN(0x6e73c1868d42fbcb, 0xfdd5b64398866c69), 94, 65533,
    ENDIAN(0x8ef2e93cb79ab54f, 0x9678d383d110aa0c), 9, 256,
    ENDIAN(0x30d14f88144b25f8, 0x5578da28865d022c), 7, 256,
    ENDIAN(0xb3e4c0699d23e62b, 0xb3e0ff6d5e23e62b), 55, 254,
};
static const uint64_t expansions_43401347_palette[] = {255, 255, 58178, 255, 255, 255, 255, 254};
static const struct Array expansions_43401347_arrays[] = {{a16_u16, 16, U16, 'a'}, {o16_u16, 16, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_stored_or_read.
NOINLINE uint64_t expansions_85909945(uint8_t x) {
  u8x16 v = LOAD(u8x16, a16_u8);
  u8x16 parts = v + v;
  parts[0] = x;
  v = parts + v;
  STORE(u8x16, o16_u8, v);
  return ((u32x4)v)[1];
}
static const uint64_t expansions_85909945_inputs[] = {
    ENDIAN(0xcbe3cddff2215563, 0xcbe3cdb30f43376f), 54, 112,
    0xf33a3ef99600d49f, 56, 144,
    0x743db8486f39ada5, 137, 5,
    ENDIAN(0xe1caf5391b8c9d2b, 0xe1caf54381ef0ce8), 170, 255,
    0x17034bf76d148d26, 14, 128,
    ENDIAN(0xa0c705304fadc35e, 0xa0c7053b9de5751b), 5, 127,
    ENDIAN(0x564b28241359b8bc, 0x564b2818db9180ff), 153, 145,
    ENDIAN(0x9ad39eab39f1e13e, 0x9ad39b1f03cd1aef), 105, 113,
    ENDIAN(0x2ebb945b160f54f7, 0x2ebb9493d53c7ea8), 142, 112,
    ENDIAN(0x19545e8067d66bad, 0x19545e8baad6606a), 143, 4,
    ENDIAN(0x7d1975d43b585961, 0x7d1975f97e48c998), 27, 4,
    ENDIAN(0xe37b7778869f26df, 0xe37b796da68331d9), 180, 128,
};
static const uint64_t expansions_85909945_palette[] = {112, 3, 216, 8, 111, 2, 1, 255};
static const struct Array expansions_85909945_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch load_not_moved_past_store.
OPAQUE int32_t expansions_39791373_bump(void) {
  g_u8++;
  a8_u8[1]++;
  return 0;
}
NOINLINE uint8_t expansions_39791373(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t old = g_u8;
  ASM_STORE(uint8_t, q, x);
  int32_t t = old * 3 + q[0];
  return t;
}
static const uint64_t expansions_39791373_inputs[] = {
    0x8724ede75949efa8, 70, 0, 2, 0,
    0x7f782e08b37d22a8, 200, 2, 3, 4,
    0xbd01a4f95548faa9, 149, 2, 3, 250,
    0xdc66fa37faa85155, 55, 2, 1, 3,
    0x903d56c944c0f76f, 63, 0, 2, 255,
    0x4dcb4a649640933d, 12, 0, 0, 199,
    0x3f575d5803f899d4, 205, 1, 1, 1,
    0x7f6584789b30d8ed, 55, 2, 1, 127,
    0xb7283208f8693323, 225, 0, 2, 4,
    0xc6478e1c7d2082c5, 210, 3, 2, 255,
    0, 200, 2, 3, 0,
    0x54d09b41d92c8faf, 68, 2, 3, 2,
};
static const uint64_t expansions_39791373_palette[] = {7, 0, 1, 1, 0, 7, 0, 0};
static const struct Array expansions_39791373_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch load_not_moved_past_store.
OPAQUE int32_t expansions_43900418_bump(void) {
  g_u8++;
  a8_u8[1]++;
  return 0;
}
NOINLINE uint8_t expansions_43900418(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t old = g_u8;
  q[0] = x;
  int32_t t = old * 3 + q[0];
  return t;
}
static const uint64_t expansions_43900418_inputs[] = {
    0x8697a16100459217, 83, 2, 0, 3,
    0x1837b7532593053d, 237, 0, 0, 252,
    0x7bd7d49c79416fcd, 91, 2, 2, 2,
    0x9a730992d1de7d47, 35, 1, 0, 1,
    0x81aa847422c7faf2, 53, 1, 3, 253,
    0x6b1e4cb35578da80, 103, 2, 0, 0,
    0x3c875391e0fc8aaf, 87, 0, 2, 5,
    0xc6949a5eeb06aceb, 195, 0, 0, 3,
    0x37cc908310bf4619, 39, 2, 3, 128,
    0x39418260b26414ae, 89, 2, 3, 255,
    0xf141a871f7c0d0e3, 20, 3, 0, 0,
    0x7ee043d89519bc9d, 182, 3, 0, 0,
};
static const uint64_t expansions_43900418_palette[] = {0, 0, 1, 127, 1, -1, 1, 3};
static const struct Array expansions_43900418_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch load_not_moved_past_store.
OPAQUE int32_t expansions_582168_bump(void) {
  g_u8++;
  a8_u8[1]++;
  return 0;
}
NOINLINE uint8_t expansions_582168(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t old = g_u8;
  expansions_582168_bump();
  int32_t t = old * 3 + q[0];
  return t;
}
static const uint64_t expansions_582168_inputs[] = {
    0x9dfb180ed4d7a8fe, 70, 0, 2, 0,
    0xe41749c1c83c8e12, 200, 2, 3, 4,
    0x5ae9fe97efae124d, 173, 3, 1, 2,
    0xd909d9817489d517, 164, 0, 2, 1,
    0x7930bbe98489a0d9, 225, 0, 2, 4,
    0x57751a025ceb063f, 12, 0, 0, 7,
    0x73bd88928f750c81, 63, 0, 2, 252,
    0x908776ffc2d95f8c, 235, 3, 1, 251,
    0xb3754fec4305af87, 210, 3, 2, 255,
    0xe7d1a314da011bdd, 192, 2, 0, 5,
    0x3f8cc772a7c88699, 211, 3, 1, 8,
    0x1c0d789d2bce1e98, 93, 2, 1, 3,
};
static const uint64_t expansions_582168_palette[] = {7, 0, 1, 1, 0, 7, 0, 0};
static const struct Array expansions_582168_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch load_not_moved_past_store.
OPAQUE int32_t expansions_92598036_bump(void) {
  g_u32++;
  a8_u32[1]++;
  return 0;
}
NOINLINE uint32_t expansions_92598036(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = g_u32 + 1;
  q[0] = x;
  return old * 3 + q[0];
}
static const uint64_t expansions_92598036_inputs[] = {
    0x7e08735bb01f1992, 149, 1, 3, 1,
    0x7f5137ab187bbd92, 150, 2, 3, 0xffffffff,
    0x3f05902d9a8e980b, 49, 3, 3, 3,
    0x5c5b610721a00d39, 81, 0, 1, 0xfffffffa,
    0x7707c8a193caec9b, 162, 2, 1, 0x780362a4,
    0xfa19eaff6d0be8b4, 39, 2, 3, 0xfffffffc,
    0xb74213f1a0c7c8e, 128, 0, 0, 0x80000000,
    0x2274447ba7065b2, 150, 2, 3, 0xb74893cf,
    0x29248b69001a4555, 81, 0, 1, 0,
    0x7f49792940d006b7, 49, 3, 3, 1,
    0x82108b94fe4d55a3, 14, 0, 0, 29,
    0x2bad8524da470606, 70, 2, 0, 78,
};
static const uint64_t expansions_92598036_palette[] = {0xc01f1aac, 1, 9, 9, -1, 0x269c9d07, 2, 6};
static const struct Array expansions_92598036_arrays[] = {{a8_u32, 8, U32, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch load_not_moved_past_store.
OPAQUE int32_t expansions_93472952_bump(void) {
  g_u8++;
  a8_u8[1]++;
  return 0;
}
NOINLINE uint8_t expansions_93472952(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t old = g_u8;
  g_u8 = x;
  int32_t t = old * 3 + q[0];
  return t;
}
static const uint64_t expansions_93472952_inputs[] = {
    0xe49966a8e9be2b82, 83, 2, 0, 3,
    0x67aabdb8a1977ac4, 53, 1, 3, 253,
    0x8e4a033a3cc68fa5, 237, 0, 0, 252,
    0x49125b68dfdf2d99, 39, 2, 3, 128,
    0xc5b1c0a96b911899, 87, 0, 2, 2,
    0x6473a0aaca5c05c0, 35, 1, 0, 1,
    0x4e0a5b32340bc674, 20, 3, 0, 0,
    0x9db8652afc08d4fe, 30, 0, 3, 0,
    0x2af1f8a7b3cfbe8c, 182, 3, 0, 0,
    0x51889818b1e4ec89, 89, 2, 3, 255,
    0x1fca2940fad4c789, 195, 0, 0, 3,
    0x6c95e9c88c8d680e, 146, 1, 1, 254,
};
static const uint64_t expansions_93472952_palette[] = {0, 0, 1, 127, 1, -1, 1, 3};
static const struct Array expansions_93472952_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch long_field_reduced.
struct expansions_33030244_Long {
  uint64_t a : 40;
};
struct expansions_33030244_Long expansions_33030244_g;
NOINLINE uint64_t expansions_33030244_entry(uint64_t x) {
  expansions_33030244_g.a = x;
  __asm__ volatile("" ::: "memory");
  struct expansions_33030244_Long s = {0};
  s.a = ~(uint64_t)expansions_33030244_g.a;
  return (uint64_t)s.a;
}
NOINLINE uint64_t expansions_33030244(uint64_t x) {
  uint64_t outcome = expansions_33030244_entry(x);
  expansions_33030244_g = (struct expansions_33030244_Long){0};
  return outcome;
}
static const uint64_t expansions_33030244_inputs[] = {
    0xcd5a04cad3, 0, 0x48f72c32a5fb352c,
    0xfff8000000, 0, 0x7ffffff,
    0xffffffffff, 0, 0,
    1, 0, -2,
    0xfffffffffe, 0, 1,
    0, 0, -1,
    0x8000000, 0, 0xfffffffff7ffffff,
    0xffffffffff, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0xfff7ffffff, 0, 0x8000000,
    0xfffffffff8, 0, 7,
    0xfff7fffffe, 0, 0x8000001,
};
#endif

#if defined ALL
// From the sketch long_field_reduced.
struct expansions_49998558_Long {
  int64_t a : 40;
};
struct expansions_49998558_Long expansions_49998558_g;
NOINLINE uint64_t expansions_49998558_entry(int64_t x) {
  expansions_49998558_g.a = x;
  __asm__ volatile("" ::: "memory");
  struct expansions_49998558_Long s = {0};
  s.a = ~(int64_t)expansions_49998558_g.a;
  return (int64_t)s.a;
}
NOINLINE uint64_t expansions_49998558(int64_t x) {
  uint64_t outcome = expansions_49998558_entry(x);
  expansions_49998558_g = (struct expansions_49998558_Long){0};
  return outcome;
}
static const uint64_t expansions_49998558_inputs[] = {
    -2, 0, 1,
    -1, 0, 0,
    0, 0, -1,
    0xffffffde51c3b1bf, 0, 0x3e360f21ae3c4e40,
    0x799cd9d174, 0, 0xfd7c758663262e8b,
    1, 0, 0x7ffffffffffffffe,
    -4, 0, 3,
    0x3885fb3377, 0, 0x1b0c38c77a04cc88,
    -1, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    -2, 0, 0x8000000000000001,
    0x66f8aaccb4, 0, 0xd1b05b990755334b,
};
#endif

#if defined ALL
// From the sketch long_field_reduced.
struct expansions_78832711_Long {
  int64_t a : 40;
};
struct expansions_78832711_Long expansions_78832711_g;
NOINLINE uint64_t expansions_78832711_entry(int64_t x) {
  expansions_78832711_g.a = x;
  __asm__ volatile("" ::: "memory");
  struct expansions_78832711_Long s = {0};
  s.a = (int64_t)expansions_78832711_g.a;
  return (int64_t)s.a;
}
NOINLINE uint64_t expansions_78832711(int64_t x) {
  uint64_t outcome = expansions_78832711_entry(x);
  expansions_78832711_g = (struct expansions_78832711_Long){0};
  return outcome;
}
static const uint64_t expansions_78832711_inputs[] = {
    0xfffffffc1f95199f, 0, 0x2b3b73fc1f95199f,
    0x4a9c05089e, 0, 0xb19bea4a9c05089e,
    -1, 0, -1,
    1, 0, 1,
    0, 0, 0,
    0x4a9c05089d, 0, 0xb19bea4a9c05089d,
    -2, 0, 0x7ffffffffffffffe,
    -1, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000,
    0xffffffb5cfe8fcf5, 0, 0xee7876b5cfe8fcf5,
    9, 0, 9,
    3, 0, 3,
};
#endif

// From the sketch long_field_updated_in_place.
struct expansions_41809910_Word {
  uint64_t low : 55;
  uint64_t mid : 8;
  uint64_t top : 1;
};
struct expansions_41809910_Word expansions_41809910_g;
struct expansions_41809910_Word expansions_41809910_h;
OPAQUE int32_t expansions_41809910_update(struct expansions_41809910_Word *p, struct expansions_41809910_Word *q) {
  p[0].low = (uint64_t)p[0].low | 5;
  return 0;
}
NOINLINE uint64_t expansions_41809910_entry(uint64_t x, uint64_t y) {
  expansions_41809910_g.low = x;
  expansions_41809910_g.mid = x;
  expansions_41809910_g.top = y;
  expansions_41809910_update(&expansions_41809910_g, &expansions_41809910_h);
  return (uint64_t)(uint64_t)expansions_41809910_g.low + 3 * (uint64_t)(uint64_t)expansions_41809910_g.mid + 7 * (uint64_t)(uint64_t)expansions_41809910_g.top;
}
NOINLINE uint64_t expansions_41809910(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_41809910_entry(x, y);
  expansions_41809910_g = (struct expansions_41809910_Word){0};
  expansions_41809910_h = (struct expansions_41809910_Word){0};
  return outcome;
}
static const uint64_t expansions_41809910_inputs[] = {
    28, 0, 7, 8,
    15, 0, 1, 3,
    24, 0, 4, 0x7fffffffffffffff,
    5, 0, 0, -2,
    0x80000000000303, 0, 0x7fffffffffffffff, -1,
    0x800000000002ef, 0, -7, -7,
    0x80000000000300, 0, -2, 1,
    16, 0, 3, 2,
    0x800000000002fc, 0, 0x7fffffffffffffff, 0x8000000000000000,
    8, 0, 1, 0,
    0x80000000000303, 0, -1, 7,
    0x800000000002fc, 0, 0x7fffffffffffffff, 2,
};

#if defined ALL
// From the sketch long_field_updated_in_place.
struct expansions_42539075_Word {
  uint64_t low : 55;
  uint64_t mid : 8;
  uint64_t top : 1;
};
struct expansions_42539075_Word expansions_42539075_g;
struct expansions_42539075_Word expansions_42539075_h;
OPAQUE int32_t expansions_42539075_update(struct expansions_42539075_Word *p, struct expansions_42539075_Word *q) {
  p[0].low = (uint64_t)q[0].low + 5;
  return 0;
}
NOINLINE uint64_t expansions_42539075_entry(uint64_t x, uint64_t y) {
  expansions_42539075_g.low = x;
  expansions_42539075_g.mid = x;
  expansions_42539075_g.top = y;
  expansions_42539075_update(&expansions_42539075_g, &expansions_42539075_h);
  return (uint64_t)(uint64_t)expansions_42539075_g.low + 3 * (uint64_t)(uint64_t)expansions_42539075_g.mid + 7 * (uint64_t)(uint64_t)expansions_42539075_g.top;
}
NOINLINE uint64_t expansions_42539075(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_42539075_entry(x, y);
  expansions_42539075_g = (struct expansions_42539075_Word){0};
  expansions_42539075_h = (struct expansions_42539075_Word){0};
  return outcome;
}
static const uint64_t expansions_42539075_inputs[] = {
    26, 0, 7, 8,
    12, 0, 0, -5,
    11, 0, 0x8000000000000302, 2,
    15, 0, 1, 3,
    24, 0, 4, 0x7fffffffffffffff,
    777, 0, 0x7fffffffffffffff, -1,
    14, 0, 3, 2,
    759, 0, -7, -7,
    770, 0, 0x7fffffffffffffff, 0x8000000000000000,
    8, 0, 1, 0,
    777, 0, -1, 7,
    774, 0, -2, 1,
};
#endif

#if defined ALL
// From the sketch long_field_updated_in_place.
struct expansions_54591087_Word {
  uint64_t low : 1;
  uint64_t mid : 55;
  uint64_t top : 8;
};
struct expansions_54591087_Word expansions_54591087_g;
struct expansions_54591087_Word expansions_54591087_h;
OPAQUE int32_t expansions_54591087_update(struct expansions_54591087_Word *p, struct expansions_54591087_Word *q) {
  p[0].mid = (uint64_t)p[0].mid + 5;
  return 0;
}
NOINLINE uint64_t expansions_54591087_entry(uint64_t x, uint64_t y) {
  expansions_54591087_g.low = x;
  expansions_54591087_g.mid = x;
  expansions_54591087_g.top = y;
  expansions_54591087_update(&expansions_54591087_g, &expansions_54591087_h);
  return (uint64_t)(uint64_t)expansions_54591087_g.low + 3 * (uint64_t)(uint64_t)expansions_54591087_g.mid + 7 * (uint64_t)(uint64_t)expansions_54591087_g.top;
}
NOINLINE uint64_t expansions_54591087(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_54591087_entry(x, y);
  expansions_54591087_g = (struct expansions_54591087_Word){0};
  expansions_54591087_h = (struct expansions_54591087_Word){0};
  return outcome;
}
static const uint64_t expansions_54591087_inputs[] = {
    73, 0, 5, 6,
    898, 0, -2, 383,
    15, 0, 0x8000000000000000, 0x100000,
    20, 0, -1, 1,
    118, 0, 4, 0xbb1cf54d0b4e460d,
    1797, 0, 1, -2,
    71, 0, 0, 8,
    0x17fffffffd0070c, 0, 0xfffffffffff00001, 0x7fffffffffffffff,
    1818, 0, 6, -1,
    0x17fffffffd0000f, 0, 0xfffffffffff00000, 0,
    1084, 0, 0x7fffffffffffffff, 0x364711e9813ef499,
    113, 0, 0x800000000000000e, 8,
};
#endif

#if defined ALL
// From the sketch long_field_updated_in_place.
struct expansions_58560096_Word {
  uint64_t low : 55;
  uint64_t mid : 8;
  uint64_t top : 1;
};
struct expansions_58560096_Word expansions_58560096_g;
struct expansions_58560096_Word expansions_58560096_h;
OPAQUE int32_t expansions_58560096_update(struct expansions_58560096_Word *p, struct expansions_58560096_Word *q) {
  p[0].low = (uint64_t)p[0].low - 5;
  return 0;
}
NOINLINE uint64_t expansions_58560096_entry(uint64_t x, uint64_t y) {
  expansions_58560096_g.low = x;
  expansions_58560096_g.mid = x;
  expansions_58560096_g.top = y;
  expansions_58560096_update(&expansions_58560096_g, &expansions_58560096_h);
  return (uint64_t)(uint64_t)expansions_58560096_g.low + 3 * (uint64_t)(uint64_t)expansions_58560096_g.mid + 7 * (uint64_t)(uint64_t)expansions_58560096_g.top;
}
NOINLINE uint64_t expansions_58560096(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_58560096_entry(x, y);
  expansions_58560096_g = (struct expansions_58560096_Word){0};
  expansions_58560096_h = (struct expansions_58560096_Word){0};
  return outcome;
}
static const uint64_t expansions_58560096_inputs[] = {
    23, 0, 7, 8,
    0x80000000000012, 0, 4, 0x7fffffffffffffff,
    0x7ffffffffffffb, 0, 0, -2,
    0x7fffffffffffff, 0, 1, 0,
    19, 0, 6, 0x8000000000000000,
    22, 0, 0x7f80000000000005, -1,
    0x800000000002fa, 0, -2, 1,
    0x800000000002e6, 0, -7, -7,
    0x800000000002fe, 0, -1, 7,
    0x800000000002fe, 0, 0x7fffffffffffffff, -1,
    0x80000000000007, 0, 3, 2,
    0x800000000002f7, 0, 0x7fffffffffffffff, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch long_field_updated_in_place.
struct expansions_59506681_Word {
  uint64_t low : 55;
  uint64_t mid : 8;
  uint64_t top : 1;
};
struct expansions_59506681_Word expansions_59506681_g;
struct expansions_59506681_Word expansions_59506681_h;
OPAQUE int32_t expansions_59506681_update(struct expansions_59506681_Word *p, struct expansions_59506681_Word *q) {
  p[0].low = (uint64_t)p[0].low + 5;
  return 0;
}
NOINLINE uint64_t expansions_59506681_entry(uint64_t x, uint64_t y) {
  expansions_59506681_g.low = x;
  expansions_59506681_g.mid = x;
  expansions_59506681_g.top = y;
  expansions_59506681_update(&expansions_59506681_g, &expansions_59506681_h);
  return (uint64_t)(uint64_t)expansions_59506681_g.low + 3 * (uint64_t)(uint64_t)expansions_59506681_g.mid + 7 * (uint64_t)(uint64_t)expansions_59506681_g.top;
}
NOINLINE uint64_t expansions_59506681(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_59506681_entry(x, y);
  expansions_59506681_g = (struct expansions_59506681_Word){0};
  expansions_59506681_h = (struct expansions_59506681_Word){0};
  return outcome;
}
static const uint64_t expansions_59506681_inputs[] = {
    33, 0, 7, 8,
    12, 0, 0, -5,
    28, 0, 4, 0x7fffffffffffffff,
    9, 0, 1, 0,
    24, 0, 3, -1,
    760, 0, -5, -3,
    757, 0, 0xff7ffffffffffffc, 0,
    769, 0, 0x7fffffffffffffff, 0x8000000000000000,
    776, 0, -1, 7,
    29, 0, 6, -2,
    772, 0, -2, 1,
    32, 0, 5, 0x7fffffffffffffff,
};
#endif

// From the sketch long_field_updated_in_place.
struct expansions_827055_Word {
  uint64_t low : 55;
  uint64_t mid : 8;
  uint64_t top : 1;
};
struct expansions_827055_Word expansions_827055_g;
struct expansions_827055_Word expansions_827055_h;
OPAQUE int32_t expansions_827055_update(struct expansions_827055_Word *p, struct expansions_827055_Word *q) {
  p[0].low = (uint64_t)q[0].low | 5;
  return 0;
}
NOINLINE uint64_t expansions_827055_entry(uint64_t x, uint64_t y) {
  expansions_827055_g.low = x;
  expansions_827055_g.mid = x;
  expansions_827055_g.top = y;
  expansions_827055_update(&expansions_827055_g, &expansions_827055_h);
  return (uint64_t)(uint64_t)expansions_827055_g.low + 3 * (uint64_t)(uint64_t)expansions_827055_g.mid + 7 * (uint64_t)(uint64_t)expansions_827055_g.top;
}
NOINLINE uint64_t expansions_827055(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_827055_entry(x, y);
  expansions_827055_g = (struct expansions_827055_Word){0};
  expansions_827055_h = (struct expansions_827055_Word){0};
  return outcome;
}
static const uint64_t expansions_827055_inputs[] = {
    26, 0, 7, 8,
    12, 0, -768, -7,
    15, 0, 1, 3,
    24, 0, 4, 0x7fffffffffffffff,
    777, 0, 0x7fffffffffffffff, -1,
    5, 0, 0, -2,
    18, 0, -766, -7,
    758, 0, -5, 0x8000000000000000,
    14, 0, 3, 2,
    8, 0, 1, 0,
    777, 0, -1, 7,
    774, 0, -2, 1,
};

#if defined ALL && defined __GNUC__
// From the sketch overflow_flag_expanded.
NOINLINE uint64_t expansions_30675396(uint16_t x, int16_t y) {
  int16_t z = y;
  return __builtin_add_overflow(z, x, &(uint16_t){0}) + 2 * (uint64_t)WRAPPED(add, uint16_t, z, x);
}
static const uint64_t expansions_30675396_inputs[] = {
    2042, 0, 511, 510,
    0, 0, 32768, -32768,
    65533, 0, 65535, 32767,
    2, 0, 1, 0,
    0x1ffec, 0, 65529, -3,
    65536, 0, 32767, 1,
    7, 0, 65534, 5,
    0x1fff6, 0, 65533, -2,
    8, 0, 5, -1,
    65534, 0, 0, 32767,
    0x1fffe, 0, 65535, 0,
    1038, 0, 8, 511,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_flag_expanded.
NOINLINE uint64_t expansions_71209726(uint16_t x, uint16_t y) {
  uint16_t z = y;
  return __builtin_mul_overflow(x, z, &(uint16_t){0}) + 2 * (uint64_t)WRAPPED(mul, uint16_t, x, z);
}
static const uint64_t expansions_71209726_inputs[] = {
    56, 0, 7, 4,
    0, 0, 1, 0,
    3, 0, 32767, 32767,
    0x1fff3, 0, 65535, 7,
    6, 0, 3, 1,
    69697, 0, 65534, 48112,
    23833, 0, 12420, 65347,
    65537, 0, 32768, 32767,
    0x1fffb, 0, 3, 65535,
    66345, 0, 65533, 10788,
    8679, 0, 3, 45137,
    0x1fff5, 0, 65534, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_flag_expanded.
NOINLINE uint64_t expansions_73822297(int32_t x, int32_t y) {
  int32_t z = y & 0x7fffffff;
  return __builtin_mul_overflow(z, x, &(int32_t){0}) + 2 * (uint64_t)WRAPPED(mul, int32_t, z, x);
}
static const uint64_t expansions_73822297_inputs[] = {
    0xffffffff00000005, 0, 0x7fffffff, 0x7ffffffe,
    0, 0, 0, 5,
    5, 0, -2, 0x7fffffff,
    6, 0, 1, 3,
    0xffffffff00000006, 0, -1, -3,
    0, 0, 0xffffffff80000001, 0xffffffff80000000,
    3, 0, 0x7fffffff, 0x7fffffff,
    -1, 0, 0xffffffff80000001, 0x7fffffff,
    0xffffffff00000001, 0, 0xffffffff80000000, 0x7fffffff,
    -7, 0, 4, -1,
    0xffffffed, 0, 5, 0x7ffffffe,
    0xfffffffe, 0, 1, 0x7fffffff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_flag_expanded.
NOINLINE uint64_t expansions_86687820(uint16_t x, uint16_t y) {
  uint16_t z = y;
  return __builtin_mul_overflow(z, x, &(int16_t){0}) + 2 * (uint64_t)WRAPPED(mul, int16_t, z, x);
}
static const uint64_t expansions_86687820_inputs[] = {
    24, 0, 3, 4,
    1, 0, 32768, 32768,
    3, 0, 65535, 65535,
    -43, 0, 65534, 11,
    0, 0, 0, 1,
    7, 0, 65535, 65533,
    -31, 0, 4, 65532,
    -65535, 0, 32768, 32767,
    -1, 0, 65535, 1,
    0, 0, 1, 0,
    -5565, 0, 65283, 11,
    65515, 0, 32767, 11,
};
#endif

#if defined ALL
// From the sketch overlapping_block_moved.
NOINLINE int32_t expansions_12504879(uint8_t *p, uint8_t *q) {
  memmove(p + 0, q, 17);
  return 0;
}
static const uint64_t expansions_12504879_inputs[] = {
    0x2014ec1939ab7779, 38, 2, 1,
    0xfccb312bbf43b4a5, 217, 1, 3,
    0xc3c51a1c73427e0a, 15, 0, 1,
    0xcc4686ecfcca1d8e, 186, 0, 0,
    0xb9655545fa88b797, 176, 0, 3,
    0x5cddf0d678adfee0, 147, 1, 2,
    0x621f2dcd44b28af0, 98, 2, 1,
    0xbb99ad6d5fc7557d, 145, 1, 2,
    0xf3cf2f9292d2923e, 14, 0, 3,
    0xd1f796b9ae105380, 108, 0, 2,
    0x411c27298967079e, 142, 0, 3,
    0x642341dd6773857b, 147, 2, 2,
};
static const uint64_t expansions_12504879_palette[] = {0, 255, 0, 0, 254, -3, 33, 128};
static const struct Array expansions_12504879_arrays[] = {{a112_u8, 112, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlapping_block_moved.
NOINLINE int32_t expansions_85054101(uint8_t *p, uint8_t *q) {
  memmove(p + 8, q, 24);
  return 0;
}
static const uint64_t expansions_85054101_inputs[] = {
    0x5178cb671a0aca8f, 205, 0, 1,
    0xd784d86c72701029, 110, 0, 0,
    0x4c8b5d8e3ae55bdd, 36, 3, 1,
    0xa3156691b50e9404, 201, 2, 2,
    0xf46b92d7f53e4943, 83, 1, 3,
    0x784cb075bc479c61, 9, 0, 0,
    0xe52025d19be1f1c6, 108, 3, 1,
    0x9acd9931867aeab2, 165, 0, 2,
    0x426e66c9af12f760, 102, 0, 1,
    0xbfb7fdf117d60047, 189, 0, 0,
    0x5ffc08750927715b, 91, 2, 1,
    0x4185d307a195dbc2, 114, 1, 3,
};
static const uint64_t expansions_85054101_palette[] = {127, 124, 0, 25, 255, 256, 255, 123};
static const struct Array expansions_85054101_arrays[] = {{a112_u8, 112, U8, 'a'}, {0}};
#endif

// From the sketch product_by_constant.
NOINLINE uint64_t expansions_14796762(uint64_t x) {
  uint64_t t = (uint64_t)x;
  return t;
}
static const uint64_t expansions_14796762_inputs[] = {
    0x39890ad1c6a3f96f, 0, 0x39890ad1c6a3f96f,
    -1, 0, -1,
    0x8000000000000000, 0, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0x8cb57bc8ec603ebb, 0, 0x8cb57bc8ec603ebb,
    -2, 0, -2,
    0, 0, 0,
    4, 0, 4,
    1, 0, 1,
    0x5aa93fca14043b7f, 0, 0x5aa93fca14043b7f,
    0x5aa93fca14043b7d, 0, 0x5aa93fca14043b7d,
    3, 0, 3,
};

#if defined ALL
// From the sketch product_by_constant.
NOINLINE uint32_t expansions_44120387(uint32_t x) {
  return x * 24u;
}
static const uint64_t expansions_44120387_inputs[] = {
    600, 0, 25,
    0, 0, 0x80000000,
    0xffffffe8, 0, 0x7fffffff,
    0, 0, 0,
    576, 0, 24,
    0xffffffd0, 0, 0xfffffffe,
    24, 0, 1,
    0xffffffe8, 0, 0xffffffff,
    0x755c52c8, 0, 0xcf8e8373,
    552, 0, 23,
    168, 0, 7,
    0x18000000, 0, 0x1000000,
};
#endif

#if defined ALL
// From the sketch product_by_constant.
NOINLINE uint64_t expansions_57926393(uint64_t x) {
  return (uint64_t)x - 62ull;
}
static const uint64_t expansions_57926393_inputs[] = {
    -62, 0, 0,
    3781, 0, 3843,
    0, 0, 62,
    0xe5216051bf157ba5, 0, 0xe5216051bf157be3,
    0x7fffffffffffffc2, 0, 0x8000000000000000,
    -61, 0, 1,
    -64, 0, -2,
    -63, 0, -1,
    1, 0, 63,
    -1, 0, 61,
    3843, 0, 3905,
    -60, 0, 2,
};
#endif

#if defined ALL
// From the sketch product_of_mixed_signs.
NOINLINE uint64_t expansions_24525910(uint32_t x, uint32_t y) {
  int64_t t = (int64_t)x;
  int64_t t2 = t * 4ll;
  int64_t r = t2;
  uint64_t t3 = (uint64_t)r;
  int64_t t4 = r >> 32;
  uint64_t t5 = (uint64_t)t4;
  uint64_t t6 = t5 * 3;
  uint64_t t7 = t3 ^ t6;
  return t7;
}
static const uint64_t expansions_24525910_inputs[] = {
    128, 0, 32, 0xfffffffe,
    0x37163c7ad, 0, 0xdc58f1e9, 8,
    0, 0, 0, 0x72af6dd4,
    0x20b3864ce, 0, 0x82ce1932, 0x13f01338,
    0x15ee454b7, 0, 0x57b9152d, 0x57b9152d,
    4, 0, 1, 0,
    20, 0, 5, 0xfffffffe,
    12, 0, 3, 32,
    0x200000006, 0, 0x80000000, 0xfffffff4,
    16, 0, 4, 32,
    0x3fffffff5, 0, 0xffffffff, 0xffffffff,
    124, 0, 31, 5,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch product_of_mixed_signs.
NOINLINE uint64_t expansions_27840345(uint64_t x, uint64_t y) {
  unsigned __int128 r = (unsigned __int128)x * (unsigned __int128)y;
  return (uint64_t)(r >> 65);
}
static const uint64_t expansions_27840345_inputs[] = {
    0, 0, 0, 66,
    32, 0, -1, 65,
    0x7ffffffffffffffd, 0, -2, -3,
    0x7fffffffffffffff, 0, -1, -1,
    0, 0, 1, 0,
    21, 0, 65, 0xa81ce67e38b39aa6,
    1056, 0, 4226, 0x7fffffffffffffff,
    0x3a6911a6d4b7e571, 0, -4225, 0x74d2234da96fd26c,
    0, 0, 1, 2,
    0, 0, 1, -4225,
    0, 0, 0, 64,
    0x7ffffffffffffffe, 0, -2, -2,
};
#endif

#if defined ALL
// From the sketch product_of_mixed_signs.
NOINLINE uint64_t expansions_40589283(uint32_t x, int32_t y) {
  int64_t t = (int64_t)x;
  int64_t t2 = (int64_t)y;
  int64_t t3 = t * t2;
  int64_t r = t3;
  return (uint64_t)r ^ ((uint64_t)(r >> 32) * 3);
}
static const uint64_t expansions_40589283_inputs[] = {
    0xfffffffe, 0, 2, 0x7fffffff,
    0x17ffffff9, 0, 3, 0xffffffff80000001,
    0, 0, 0, 0,
    0x1c23fab1ff, 0, 0xe862ecf5, 31,
    0x3a90b14e615f8d83, 0, 0xa54cdc14, 0xffffffffa54cdc14,
    1, 0, 1, 1,
    0x3fffffff5, 0, 0xffffffff, 4,
    0xfffffffc, 0, 0xffffffff, -1,
    0x47ffffffb, 0, 0x7fffffff, 9,
    0x1ffffffff, 0, 0xfffffffe, 2,
    12, 0, 3, 4,
    0, 0, 96, 0,
};
#endif

#if defined ALL
// From the sketch quotient_times_divisor.
NOINLINE uint32_t expansions_50801642(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t q = x / 7;
  return q * z;
}
static const uint64_t expansions_50801642_inputs[] = {
    0xefa21ffd, 0, 0x26306007, 0xfffffffd, 0xfffffffd,
    0x24924924, 0, 0x80000000, 3, 2,
    0, 0, 0, 7, 1,
    1, 0, 8, 0xfffffffd, 1,
    0xfffffc7c, 0, 0xfffffc81, 1, 7,
    0x26306007, 0, 0x26306009, 3, 7,
    0x92492494, 0, 0xfffffffe, 0xfffffffd, 0xfffffffd,
    0, 0, 1, 7, 0xfffffffd,
    0x6db6db6c, 0, 0xffffffff, 0xfffffffd, 3,
    0, 0, 0, 7, 0xfffffffd,
    0, 0, 0, 7, 7,
    0x26306007, 0, 0x26306007, 2, 7,
};
#endif

#if defined ALL
// From the sketch quotient_times_divisor.
NOINLINE int32_t expansions_56083295(int32_t x, int32_t y, int32_t z) {
  int32_t q = x / y;
  int32_t t = q * y;
  return t;
}
static const uint64_t expansions_56083295_inputs[] = {
    0x7ffffe, 0, 0x800000, -3, 7,
    0x800001, 0, 0x800001, 3, 3,
    0, 0, 0, 1, 1,
    0xffffffff80000012, 0, 0xffffffff80000011, 2, -3,
    0xffffffff80000000, 0, 0xffffffff80000000, 1, 2,
    0xffffffffff800002, 0, 0xffffffffff800000, -3, 2,
    7, 0, 11, 7, -3,
    0xffffffffff7fffff, 0, 0xffffffffff7fffff, -3, 3,
    0x7ffffffe, 0, 0x7fffffff, -3, 7,
    6, 0, 6, 2, -3,
    0xffffffffff800002, 0, 0xffffffffff800001, -3, 2,
    0x7ffffc, 0, 0x800000, 7, 3,
};
#endif

#if defined ALL
// From the sketch quotient_times_divisor.
NOINLINE int64_t expansions_63583824(int64_t x, int64_t y, int64_t z) {
  int64_t q = x / 7;
  return 7 * q;
}
static const uint64_t expansions_63583824_inputs[] = {
    7, 0, 7, -3, 1,
    0x8000000000000001, 0, 0x8000000000000001, 3, 2,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1, 3,
    42, 0, 48, 3, -3,
    0x8000000000000008, 0, 0x8000000000000004, -3, 2,
    49, 0, 54, -3, 2,
    0x8000000000000001, 0, 0x8000000000000000, 1, -3,
    7, 0, 7, -3, 7,
    7, 0, 8, 1, -3,
    7, 0, 7, 2, 7,
    896, 0, 897, 2, 2,
    0xd4bfac848d53056d, 0, 0xd4bfac848d53056d, 2, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_constant_compressed.
NOINLINE double expansions_20473227(double x) {
  return x * 1.5;
}
static double expansions_20473227_argument0[] = {-1.5, 0x6037ffp-22, -0.0, (double)INFINITY, 0.0, (double)NAN, (double)-INFINITY, 0xf39601d8223f1p-48, 0x18000000000001p-52, 2.0, 0x17ffffffffffffp-52, 0x1p63};
static const uint64_t expansions_20473227_inputs[] = {
    0xc002000000000000, 0, 0,
    0x40020a7fd0000000, 0, 1,
    0x8000000000000000, 0, 2,
    0x7ff0000000000000, 0, 3,
    0, 0, 4,
    1, 0, 5,
    0xfff0000000000000, 0, 6,
    0x4036d6102c4335ea, 0, 7,
    0x4002000000000001, 0, 8,
    0x4008000000000000, 0, 9,
    0x4001ffffffffffff, 0, 10,
    0x43e8000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_constant_compressed.
NOINLINE double expansions_24802322(double x) {
  double t = x - 16777217.0;
  return t;
}
static double expansions_24802322_argument0[] = {16777217.0, -2.5, (double)-INFINITY, (double)NAN, (double)INFINITY, 4294967296.0, -0.0, 0.0, 0x1000000fffffffp-28, 3.0, 9007199254740990.0, -0xb333333333333p-52};
static const uint64_t expansions_24802322_inputs[] = {
    0, 0, 0,
    0xc170000038000000, 0, 1,
    0xfff0000000000000, 0, 2,
    1, 0, 3,
    0x7ff0000000000000, 0, 4,
    0x41efdfffffe00000, 0, 5,
    0xc170000010000000, 0, 6,
    0xc170000010000000, 0, 7,
    0xbe30000000000000, 0, 8,
    0xc16fffffc0000000, 0, 9,
    0x433ffffffefffffd, 0, 10,
    0xc17000001b333333, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_constant_compressed.
NOINLINE double expansions_71118897(double x) {
  return x + 0xccccccccccccdp-55;
}
static double expansions_71118897_argument0[] = {0xccccccccccccdp-55, -2.5, (double)NAN, (double)INFINITY, (double)-INFINITY, -0.0, 0.0, 0x331bfb3285365p-60, 0xf16a05p-30, 0x19249249249249p-51, 0xc924924924925p-50, 0x1fffffffffffffp-1074};
static const uint64_t expansions_71118897_inputs[] = {
    0x3fc999999999999a, 0, 0,
    0xc003333333333333, 0, 1,
    1, 0, 2,
    0x7ff0000000000000, 0, 3,
    0xfff0000000000000, 0, 4,
    0x3fb999999999999a, 0, 5,
    0x3fb999999999999a, 0, 6,
    0x3fb9ccb594cc1ed0, 0, 7,
    0x3fbd5f41ad99999a, 0, 8,
    0x4009f15f15f15f16, 0, 9,
    0x4009f15f15f15f17, 0, 10,
    0x3fb999999999999a, 0, 11,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_16570368(uint32_t x) {
  if (x < 0)
    return 7;
  uint32_t t = x % 7;
  return t == 0;
}
static const uint64_t expansions_16570368_inputs[] = {
    0, 0, 0xffffffff,
    1, 0, 0,
    0, 0, 0xfffffff9,
    1, 0, 0xfffffffc,
    0, 0, 3,
    0, 0, 4,
    1, 0, 7,
    1, 0, 0xfffffff5,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_16871454(uint32_t x) {
  return x % 7 == 1;
}
static const uint64_t expansions_16871454_inputs[] = {
    1, 0, 0xfffffff6,
    0, 0, 0xffffffff,
    0, 0, 0,
    0, 0, 0xfffffff9,
    1, 0, 8,
    1, 0, 1,
    0, 0, 0xfffffffc,
    0, 0, 4,
    0, 0, 0xfffffffa,
    1, 0, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_23265809(uint32_t x) {
  return x % 7 == 7;
}
static const uint64_t expansions_23265809_inputs[] = {
    0, 0, 0xfffffffc,
    0, 0, 0xffffffff,
    0, 0, 0xfffffff9,
    0, 0, 14,
    0, 0, 7,
    0, 0, 0,
    0, 0, 10,
    0, 0, 3,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_34023485(uint32_t x) {
  return x % 7 == 2;
}
static const uint64_t expansions_34023485_inputs[] = {
    1, 0, 0xfffffff7,
    0, 0, 0xffffffff,
    0, 0, 0xfffffffc,
    0, 0, 5,
    1, 0, 2,
    0, 0, 0,
    0, 0, 0xfffffff9,
    1, 0, 9,
    0, 0, 0xfffffffb,
    1, 0, 0xfffffffe,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_47665202(int64_t x) {
  return x % 6 == 0;
}
static const uint64_t expansions_47665202_inputs[] = {
    1, 0, 0x8000000000000002,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000,
    1, 0, 0x7ffffffffffffffe,
    1, 0, 0,
    1, 0, -6,
    0, 0, 0x8000000000000004,
    1, 0, 6,
    1, 0, 0x7ffffffffffffff8,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_6480802(uint32_t x) {
  return x % 7 == 0;
}
static const uint64_t expansions_6480802_inputs[] = {
    1, 0, 0xfffffff5,
    0, 0, 0xffffffff,
    0, 0, 4,
    1, 0, 7,
    1, 0, 0xfffffffc,
    1, 0, 0,
    0, 0, 0xfffffff9,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch remainder_compared.
NOINLINE int32_t expansions_72731051(uint32_t x) {
  return x % 7 == 6;
}
static const uint64_t expansions_72731051_inputs[] = {
    1, 0, 0xfffffffb,
    0, 0, 0xffffffff,
    0, 0, 0xfffffffc,
    1, 0, 13,
    1, 0, 6,
    0, 0, 0,
    0, 0, 0xfffffff9,
    0, 0, 9,
    0, 0, 2,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch remainder_of_power_compared.
NOINLINE int32_t expansions_28039102(int32_t x) {
  return x % -8 != 1;
}
static const uint64_t expansions_28039102_inputs[] = {
    1, 0, 0xffffffff80000000,
    0, 0, 1,
    1, 0, -7,
    1, 0, 0x7fffffff,
    1, 0, -1,
    0, 0, 9,
    1, 0, 0,
    1, 0, -8,
    1, 0, -15,
};
#endif

#if defined ALL
// From the sketch remainder_of_power_compared.
NOINLINE int32_t expansions_33931281(int32_t x) {
  return x % 16 < 15;
}
static const uint64_t expansions_33931281_inputs[] = {
    1, 0, 0xffffffff80000000,
    0, 0, 0x7fffffff,
    1, 0, -1,
    1, 0, 1,
    1, 0, 0,
    1, 0, -16,
    0, 0, 15,
    1, 0, -17,
    0, 0, 31,
};
#endif

#if defined ALL
// From the sketch remainder_of_power_compared.
NOINLINE int32_t expansions_75898795(int16_t x) {
  return x % 16 == 1;
}
static const uint64_t expansions_75898795_inputs[] = {
    0, 0, -31,
    1, 0, 1,
    0, 0, -16,
    0, 0, 32767,
    0, 0, -1,
    0, 0, 0,
    0, 0, -32768,
    1, 0, 17,
    0, 0, -15,
};
#endif

#if defined ALL
// From the sketch remainder_of_power_compared.
NOINLINE int32_t expansions_83961394(int32_t x) {
  return x % 256 == -1;
}
static const uint64_t expansions_83961394_inputs[] = {
    0, 0, 1,
    1, 0, -1,
    0, 0, -256,
    0, 0, 255,
    0, 0, 0x7fffffff,
    1, 0, -257,
    0, 0, 0,
    0, 0, 0xffffffff80000000,
    1, 0, -513,
};
#endif

#if defined ALL
// From the sketch rotation_turned_round.
NOINLINE uint8_t expansions_54812954(uint8_t x) {
  return (x << 4) ^ (x >> 4);
}
static const uint64_t expansions_54812954_inputs[] = {
    16, 0, 1,
    0, 0, 0,
    247, 0, 127,
    4, 0, 64,
    17, 0, 17,
    239, 0, 254,
    255, 0, 255,
    31, 0, 241,
    48, 0, 3,
    80, 0, 5,
    208, 0, 13,
    64, 0, 4,
};
#endif

#if defined ALL
// From the sketch rotation_turned_round.
NOINLINE uint16_t expansions_80992899(uint16_t x) {
  return (x >> 1) ^ (x << 15);
}
static const uint64_t expansions_80992899_inputs[] = {
    49151, 0, 32767,
    0, 0, 0,
    27128, 0, 54256,
    1, 0, 2,
    65535, 0, 65535,
    32768, 0, 1,
    56424, 0, 47313,
    37052, 0, 8569,
    16384, 0, 32768,
    32767, 0, 65534,
    59896, 0, 54257,
    8, 0, 16,
};
#endif

#if defined ALL
// From the sketch rotation_turned_round.
NOINLINE uint16_t expansions_98435513(uint16_t x) {
  return (x >> 7) ^ (x << 9);
}
static const uint64_t expansions_98435513_inputs[] = {
    12130, 0, 45335,
    0, 0, 0,
    65535, 0, 65535,
    1, 0, 128,
    65279, 0, 32767,
    256, 0, 32768,
    7512, 0, 44046,
    36352, 0, 71,
    512, 0, 1,
    1020, 0, 65025,
    65023, 0, 65534,
    516, 0, 513,
};
#endif

#if defined ALL
// From the sketch top_field_updated_in_place.
struct expansions_79298905_Word {
  uint64_t low : 57;
  uint64_t mid : 2;
  uint64_t top : 5;
};
struct expansions_79298905_Word expansions_79298905_g;
NOINLINE uint64_t expansions_79298905_entry(uint64_t x, uint64_t y) {
  expansions_79298905_g.low = x;
  uint64_t t = x >> 2;
  expansions_79298905_g.mid = t;
  expansions_79298905_g.top = y;
  __asm__ volatile("" ::: "memory");
  expansions_79298905_g.top = (uint64_t)expansions_79298905_g.top + y;
  __asm__ volatile("" ::: "memory");
  return (uint64_t)expansions_79298905_g.low + 3 * (uint64_t)(uint64_t)expansions_79298905_g.mid + 1000 * (uint64_t)(uint64_t)expansions_79298905_g.top;
}
NOINLINE uint64_t expansions_79298905(uint64_t x, uint64_t y) {
  uint64_t outcome = expansions_79298905_entry(x, y);
  expansions_79298905_g = (struct expansions_79298905_Word){0};
  return outcome;
}
static const uint64_t expansions_79298905_inputs[] = {
    0, 0, 0, 0,
    28134, 0, 125, 126,
    22007, 0, 4, -997,
    0xc0dff6b97477be, 0, 0xf0c0dff6b9740a58, -2,
    0x2000000000007d8, 0, -1, 0x3ffffffff81,
    0x1fffc0000000088, 0, 0xfffffc000000007f, 8000,
    2015, 0, 9, 1,
    30015, 0, 9, -1,
    0xa5af9188e7d988, 0, 0xeaa5af9188e7d1b5, 0x3cfdb88c823e5161,
    0x3ffffffff80, 0, 0x3ffffffff80, 0,
    26003, 0, 3, -3,
    26002, 0, 2, -3,
};
#endif

#if defined ALL
// From the sketch truth_from_sign.
NOINLINE uint32_t expansions_63979166(uint32_t x) {
  int32_t t = 0;
  if (x != 0u) {
    t = 4;
  } else {
    t = -1;
  }
  return t;
}
static const uint64_t expansions_63979166_inputs[] = {
    0xffffffff, 0, 0,
    4, 0, 0xfffffffe,
    4, 0, 1,
    4, 0, 0xffffffff,
    4, 0, 0x7fffffff,
    4, 0, 0x1ed56131,
    4, 0, 8,
    4, 0, 0xb6bded43,
    4, 0, 0x80000000,
    4, 0, 0xfffffff0,
    4, 0, 0xb42a3934,
    4, 0, 32768,
};
#endif

#if defined ALL
// From the sketch truth_from_sign.
NOINLINE int32_t expansions_77818404(uint32_t x) {
  return -(int32_t)(x > 1u);
}
static const uint64_t expansions_77818404_inputs[] = {
    -1, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 1,
    -1, 0, 2,
    -1, 0, 0xffffffff,
    -1, 0, 0xfffffffe,
    -1, 0, 0xc03ec55,
    -1, 0, 0x80000000,
    -1, 0, 0xf3fc13ad,
    -1, 0, 0xc03ec53,
    -1, 0, 3,
    -1, 0, 0xf3fc13ac,
};
#endif

#if defined ALL
// From the sketch truth_of_difference.
NOINLINE int32_t expansions_30965681(int32_t x, int32_t y) {
  int32_t d = (uint32_t)x - (uint32_t)y;
  if (d >= 0)
    return HIDDEN(int32_t, "+r", 3);
  return 4;
}
static const uint64_t expansions_30965681_inputs[] = {
    3, 0, 3, 2,
    4, 0, 0xffffffffa62d1303, 0xffffffffd0cce942,
    3, 0, 4, 1,
    4, 0, -1, 0,
    3, 0, 0xffffffff80000000, 0xffffffff80000000,
    3, 0, 0x7fffffff, 63,
    3, 0, 0, 0xffffffff80000001,
    4, 0, 1, 0x3829d049,
    4, 0, 0xffffffffad71db44, 0xffffffffad71db45,
    4, 0, 0, 0xffffffff80000000,
    3, 0, 0, -1,
    3, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch truth_of_difference.
NOINLINE int32_t expansions_43849362(int16_t x, int16_t y) {
  int16_t d = x - y;
  if (d >= 0)
    return HIDDEN(int32_t, "+r", 3);
  return 4;
}
static const uint64_t expansions_43849362_inputs[] = {
    3, 0, 2, 1,
    4, 0, 0, 9,
    3, 0, 32767, 32767,
    3, 0, 11, -1,
    4, 0, -32768, -32767,
    4, 0, -4, 8,
    4, 0, 1, -32768,
    3, 0, 5, -16,
    3, 0, 0, 0,
    3, 0, 15, 3,
    3, 0, -32768, -32768,
    4, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch truth_of_difference.
NOINLINE int32_t expansions_77432843(int16_t x, int16_t y) {
  int16_t d = x - y;
  if (d > 0)
    return HIDDEN(int32_t, "+r", 3);
  return 4;
}
static const uint64_t expansions_77432843_inputs[] = {
    3, 0, 138, 48,
    4, 0, 9, -32768,
    4, 0, -49, -48,
    4, 0, 32767, 32767,
    3, 0, 1, 0,
    4, 0, -1, 3,
    4, 0, 0, 32767,
    4, 0, 0, 1,
    4, 0, -32768, -32768,
    3, 0, 0, -32767,
    3, 0, 23836, 3,
    4, 0, -3386, 3,
};
#endif

#if defined ALL
// From the sketch truth_of_difference.
NOINLINE int32_t expansions_99479481(int32_t x, int32_t y) {
  int32_t d = (uint32_t)x - y;
  int32_t t = d < 0;
  return t;
}
static const uint64_t expansions_99479481_inputs[] = {
    0, 0, 1, 0,
    1, 0, 0, 0x17763eb,
    0, 0, -3, 0xfffffffffe889c16,
    1, 0, 0xfffffffffe889c16, 0xfffffffffe889c17,
    0, 0, 0x7ffffffe, 0x7ffffffe,
    0, 0, 0xffffffff80000000, 1,
    1, 0, -1, 0x7fffffff,
    0, 0, 0x7fffffff, 9,
    1, 0, -3, -1,
    0, 0, 0x17763eb, 0x17763eb,
    0, 0, 0, 0,
    1, 0, 0xffffffff80000000, 0,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch truth_of_double_word.
NOINLINE int32_t expansions_16081007(uint64_t a, uint64_t b, uint64_t c) {
  __int128 x = ((unsigned __int128)a << 64) | b;
  return x != -1;
}
static const uint64_t expansions_16081007_inputs[] = {
    1, 0, 0x8000000000000000, 0, -1,
    1, 0, 0, 1, 1,
    1, 0, 1, -1, 0x2e4135feec6cbb59,
    1, 0, -1, 0x8000000000000000, 9,
    1, 0, 0, 0, 0,
    1, 0, 0x8000000000000000, -1, -1,
    1, 0, 1, 0, 0x8000000000000000,
    1, 0, 0, 1, -1,
    1, 0, 0, 0x8000000000000000, -1,
    1, 0, 1, 1, 8,
    1, 0, 0x8000000000000000, 0x8000000000000000, 4,
    1, 0, 0x8000000000000000, 1, -4159,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch truth_of_double_word.
NOINLINE int32_t expansions_90062933(uint64_t a, uint64_t b, uint64_t c) {
  unsigned __int128 t = (unsigned __int128)a << 64;
  unsigned __int128 t2 = t | b;
  unsigned __int128 x = t2;
  return x <= 0;
}
static const uint64_t expansions_90062933_inputs[] = {
    0, 0, 1, -1, 1,
    0, 0, 0, 1, 0x1000000000000,
    0, 0, 0x8000000000000000, 0x8000000000000000, 0,
    0, 0, -1, -1, -2,
    0, 0, 0x8000000000000000, 0, -2,
    0, 0, 0x8000000000000000, -1, 1,
    0, 0, 0, 0x8000000000000000, -2,
    0, 0, 1, -1, 0xc3075f3515312e99,
    0, 0, -1, 1, 0x8000000000000000,
    0, 0, 1, 1, 1,
    0, 0, 0x8000000000000000, -1, -3,
    0, 0, 1, 0x8000000000000000, -1,
};
#endif

#if defined ALL
// From the sketch truth_of_one_bit.
NOINLINE int32_t expansions_41891912(uint8_t x) {
  return (x & (uint8_t)6) == 0;
}
static const uint64_t expansions_41891912_inputs[] = {
    0, 0, 127,
    1, 0, 0,
    1, 0, 9,
    0, 0, 255,
    1, 0, 1,
    1, 0, 128,
    1, 0, 177,
    0, 0, 254,
    0, 0, 6,
    0, 0, 93,
    0, 0, 63,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch truth_of_one_bit.
NOINLINE int64_t expansions_55308395(uint8_t x) {
  return (x & (uint8_t)-128) != 0;
}
static const uint64_t expansions_55308395_inputs[] = {
    1, 0, 129,
    0, 0, 127,
    0, 0, 0,
    1, 0, 224,
    1, 0, 128,
    1, 0, 255,
    0, 0, 1,
    0, 0, 4,
    0, 0, 9,
    1, 0, 253,
    1, 0, 254,
    0, 0, 2,
};
#endif

// From the sketch truth_of_one_bit.
NOINLINE int64_t expansions_55730674(uint8_t x) {
  return (x & (uint8_t)128) == (uint8_t)128;
}
static const uint64_t expansions_55730674_inputs[] = {
    0, 0, 127,
    1, 0, 128,
    1, 0, 251,
    0, 0, 1,
    0, 0, 0,
    1, 0, 255,
    0, 0, 86,
    0, 0, 5,
    1, 0, 254,
    1, 0, 253,
    0, 0, 42,
    0, 0, 2,
};

#if defined ALL
// From the sketch truth_of_one_bit.
NOINLINE int32_t expansions_98865489(int32_t x) {
  return (x & 8) != 0;
}
static const uint64_t expansions_98865489_inputs[] = {
    1, 0, 0xffffffffa1d9ea2c,
    0, 0, 256,
    1, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 1,
    0, 0, 3,
    1, 0, -1,
    0, 0, 0xffffffff80000001,
    0, 0, 0xffffffff80000000,
    0, 0, 0x41c84071,
    0, 0, 0xffffffffe9196c40,
    1, 0, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_of_reals.
NOINLINE uint8_t expansions_24475249(float x, float y) {
  int32_t t = x != y;
  int32_t t2 = 0;
  if (t) {
    t2 = INT32_MIN;
  } else {
    t2 = 0;
  }
  return t2;
}
static float expansions_24475249_argument0[] = {-INFINITY, 0x1p-149f, -0.0f, 0.0f, -0.5f, -2147483520.0f, 0x249249p-24f, 0.0f, INFINITY, NAN, 0x249249p-24f, 2.5f};
static float expansions_24475249_argument1[] = {-INFINITY, 0x1p63f, -0.0f, 0.0f, -0x1p-149f, NAN, INFINITY, -0.0f, -1.5f, -INFINITY, -2147483648.0f, -0x6872e1p-18f};
static const uint64_t expansions_24475249_inputs[] = {
    0, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_of_reals.
NOINLINE uint8_t expansions_66467531(float x, float y) {
  int32_t t = x >= y;
  int32_t t2 = 0;
  if (t) {
    t2 = INT32_MIN;
  } else {
    t2 = 0;
  }
  return t2;
}
static float expansions_66467531_argument0[] = {-0.0f, 0xcccccdp-26f, -0.5f, 0.0f, INFINITY, -0.0f, 0.0f, NAN, -INFINITY, 0.0f, 0xd770c7p-17f, -4294967296.0f};
static float expansions_66467531_argument1[] = {-0.0f, 65536.0f, -0.5f, NAN, -0.0f, INFINITY, -INFINITY, -0.0f, 0x404041p-30f, -0.0f, 0.0f, -0.0f};
static const uint64_t expansions_66467531_inputs[] = {
    0, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_division_by_constant.
NOINLINE uint64_t expansions_60267010(uint64_t a, uint64_t b) {
  unsigned __int128 x = ((unsigned __int128)a << 64) | b;
  unsigned __int128 r = x % (unsigned __int128)13;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_60267010_inputs[] = {
    8, 0, -2, 512,
    3, 0, 1, 0,
    1, 0, 3, -63,
    0, 0, -511, 3,
    2, 0, 0, -1,
    10, 0, 0x8000000000000000, 12,
    3, 0, 512, 1,
    2, 0, 0x9adf5bac1ad64d85, 0x9adf5bac1ad64d86,
    6, 0, -1, 0,
    3, 0, 0x7fffffffffffffff, 0xab44cc2161b4dcd,
    6, 0, 1, 3,
    12, 0, -12, 0,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_division_by_constant.
NOINLINE uint64_t expansions_99654456(uint64_t a, uint64_t b) {
  __int128 x = ((unsigned __int128)a << 64) | b;
  __int128 r = x / (__int128)17;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_99654456_inputs[] = {
    0x2d2d2d2d2d2d2d29, 0, -3, 18,
    0, 0, 0, 5,
    0x7879111111111110, 0, 0x8000000000000, 0,
    0xf754c7e12e926f71, 0, 0xd4b2c7f013d12221, 17,
    0xf0f0f0f0f0f0f0c, 0, 17, -1,
    0x50b0cd8a3819e520, 0, 0xc223f90dd32ac308, 17,
    0x1794153cf7ab1621, 0, 1, 0x90d5690c725c783f,
    0, 0, 0, 0,
    0x969696969696321f, 0, 0x1a5a6, 0xfffffffffffe0001,
    0xd2d2d2d2d2d287da, 0, 0x1e1e6, 1,
    0, 0, -1, -3,
    0x2d2d2d2d2d2d7777, 0, 0x20000, -2,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_15591429(uint32_t a, uint64_t b) {
  __int128 x = (__int128)a;
  __int128 r = x * (__int128)3;
  uint64_t t = (uint64_t)r;
  __int128 t2 = r >> 64;
  uint64_t t3 = (uint64_t)t2;
  uint64_t t4 = t3 * 3;
  uint64_t t5 = t ^ t4;
  return t5;
}
static const uint64_t expansions_15591429_inputs[] = {
    0, 0, 0, 3,
    0x2fffffff7, 0, 0xfffffffd, 0,
    6, 0, 2, 0,
    3, 0, 1, -1,
    9, 0, 3, 0x8000000000000000,
    0x17ffffffd, 0, 0x7fffffff, 3,
    0x2fffffffd, 0, 0xffffffff, -2,
    0x2ffffffe8, 0, 0xfffffff8, 0,
    12, 0, 4, 63,
    0x180000000, 0, 0x80000000, 512,
    27, 0, 9, 0x7fffffffffffffff,
    0x1a858a471, 0, 0x8d72e17b, 512,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_32411658(int32_t a, uint64_t b) {
  __int128 x = (__int128)a;
  __int128 r = x * (__int128)0x8000000000000000ull;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_32411658_inputs[] = {
    0x8000000000000024, 0, 25, -3,
    -3, 0, -2, -2,
    0, 0, 0, 3,
    9, 0, 6, 1,
    0x7fffffff40000000, 0, 0xffffffff80000001, 0x62abf506c4b5e55b,
    0x8000000000000000, 0, 1, 9,
    0x7ffffffffffffffd, 0, -1, -2,
    0x8000000000000003, 0, 3, 0x8000001,
    0x7fffffffc39fe5bd, 0, 0xffffffffd7bfee7f, 0xffffffffd7bfee7f,
    6, 0, 4, 0,
    0x800000000000000c, 0, 9, 0x200000000000000,
    0x80000000bffffffd, 0, 0x7fffffff, -2,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_6232930(int32_t a, uint64_t b) {
  __int128 x = (__int128)a;
  __int128 r = x * (__int128)INT64_MIN;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_6232930_inputs[] = {
    0xfffffffff4000000, 0, 0x8000000, 0x8000001,
    0x8000000000000000, 0, -1, -1,
    0xc0000000, 0, 0xffffffff80000000, -1,
    0x7ffffffff3fffffd, 0, 0x8000001, 0x8000001,
    0, 0, 0, -1,
    0x8000000000000003, 0, -3, 0x7ffffffd,
    0x7ffffffffffffffd, 0, 1, 0x9c58e4683799ac5b,
    243, 0, -162, 7,
    0x7fffffff40000000, 0, 0x7fffffff, 3,
    6, 0, -4, 0x7ffffffd,
    0x7fffffff40000000, 0, 0x7fffffff, 9,
    0x7fffffff5dcd146d, 0, 0x6c21f261, -1,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_70926889(int32_t a, uint64_t b) {
  __int128 x = (__int128)a;
  __int128 r = x * (__int128)-16;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_70926889_inputs[] = {
    0x7ffffffd, 0, 0x8000000, 0x8000001,
    16, 0, -1, -1,
    1040, 0, -65, 3,
    256, 0, -16, 3,
    0x8000000d, 0, 0x8000001, 0x8000001,
    13, 0, 1, 0x9c58e4683799ac5b,
    0x7ffffffed, 0, 0x7fffffff, 3,
    0x800000000, 0, 0xffffffff80000000, -1,
    272, 0, -17, -1,
    0x7ffffffed, 0, 0x7fffffff, 9,
    0x6c21f260d, 0, 0x6c21f261, -1,
    0x7ffffffdd, 0, 0x7ffffffe, 0x7ffffffd,
};
#endif

#if defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_79667884(int32_t a, uint64_t b) {
  __int128 x = ((unsigned __int128)b << 64) | (uint64_t)a;
  __int128 r = x * (__int128)10;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_79667884_inputs[] = {
    0xa000001e, 0, 0x8000000, 0x8000001,
    27831, 0, -2, -928,
    70, 0, 7, 0,
    -553, 0, -53, 1,
    -17488, 0, 3, -583,
    0x4fffffffd, 0, 0xffffffff80000000, -1,
    0x4ffffff06, 0, 0x7fffffff, 8,
    0, 0, 6, 2,
    160, 0, 8, 8,
    0xa0000014, 0, 0x8000001, 0x8000001,
    0x4ffffffac, 0, 0x7fffffff, 3,
    0x4fffffef8, 0, 0x7fffffff, 9,
};
#endif

#if defined __SIZEOF_INT128__
// From the sketch wide_product_by_constant.
NOINLINE uint64_t expansions_89549075(int32_t a, uint64_t b) {
  __int128 x = (__int128)a;
  __int128 r = x * (__int128)10;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_89549075_inputs[] = {
    0x50000000, 0, 0x8000000, 0x8000001,
    651, 0, -65, 3,
    0, 0, 0, 0,
    90, 0, 9, 0x9c58e4683799ac5b,
    10, 0, 1, 0x9c58e4683799ac5b,
    17, 0, -2, 3073,
    11, 0, -1, 3071,
    0x4fffffff6, 0, 0x7fffffff, 3,
    0x4fffffffd, 0, 0xffffffff80000000, -1,
    100, 0, 10, 3,
    80, 0, 8, 8,
    0x5000000a, 0, 0x8000001, 0x8000001,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_shift_or_rotation.
NOINLINE uint64_t expansions_10895649(uint64_t a, uint64_t b, int32_t n) {
  unsigned __int128 x = ((unsigned __int128)a << 64) | b;
  unsigned __int128 r = (__int128)x >> n;
  return (uint64_t)r ^ ((uint64_t)(r >> 64) * 3);
}
static const uint64_t expansions_10895649_inputs[] = {
    6, 0, 3, 194, 63,
    9, 0, -4, -3, 0,
    -147, 0, -98, 0, 1,
    30, 0, 1, 29, 0,
    0, 0, 0, -4, 64,
    2, 0, -1, -4, 64,
    -17, 0, 6, -3, 0,
    0x3ffffffffffffffd, 0, 0x8000000000000000, 0x3979d64b3ec75de5, 65,
    0x8000000000000123, 0, 195, 0, 1,
    60, 0, -63, -31, 64,
    3, 0, 1, -1, 63,
    32, 0, 65, 1, 65,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_shift_or_rotation.
NOINLINE uint64_t expansions_86450331(uint64_t a, uint64_t b, int32_t n) {
  unsigned __int128 t = (unsigned __int128)a;
  unsigned __int128 t2 = t << 64;
  unsigned __int128 t3 = t2 | b;
  unsigned __int128 x = t3;
  unsigned __int128 r = (x << 1) | (x >> 127);
  uint64_t t4 = (uint64_t)r;
  uint64_t t5 = t4 ^ ((uint64_t)(r >> 64) * 3);
  return t5;
}
static const uint64_t expansions_86450331_inputs[] = {
    -1153, 0, -195, 8, 64,
    -1, 0, 0, -2, 127,
    50, 0, 8, 1, 127,
    243, 0, 0x8000000000000000, 121, 0,
    0, 0, 0, 0, 0,
    26, 0, 0x8000000000000004, 0x8000000000000000, 64,
    -248, 0, 0x7fffffffffffffff, 121, 0,
    12, 0, -3, -2, 0,
    6, 0, 1, 0, 0,
    -233, 0, 3, -127, 1,
    -735, 0, 122, -1, 1,
    -387, 0, -1, 195, 0,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_2442710(uint8_t x, int32_t n) {
  return (uint8_t)(x / 3) >= (uint8_t)(1ull << n);
}
static const uint64_t expressions_2442710_inputs[] = {
    0, 0, 1, 2,
    1, 0, 5, 0,
    1, 0, 6, 31,
    1, 0, -1, 3,
    1, 0, 8, 1,
    1, 0, 3, 16,
    1, 0, 0x40000000, 30,
    0, 0, 6, 3,
    0, 0, 4, 1,
    1, 0, 9, 31,
    1, 0, 1, 30,
    0, 0, 0x80000000, 2,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_29821872(uint8_t x, int32_t n) {
  return (uint8_t)(x / 3) >= (uint8_t)((uint8_t)3 << n);
}
static const uint64_t expressions_29821872_inputs[] = {
    0, 0, 1, 2,
    0, 0, 5, 0,
    1, 0, -1, 3,
    1, 0, 8, 16,
    1, 0, 0x40000000, 16,
    1, 0, 3, 16,
    0, 0, 8, 1,
    0, 0, 7, 0,
    0, 0, 0x80000000, 2,
    1, 0, 8, 8,
    0, 0, 0x40000000, 2,
    0, 0, 6, 3,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_30986913(uint8_t x, int32_t n) {
  return (uint8_t)(x ^ 1) >= (uint32_t)((uint8_t)2 << n);
}
static const uint64_t expressions_30986913_inputs[] = {
    1, 0, 8, 2,
    0, 0, 0x80000000, 0,
    1, 0, 7, 1,
    0, 0, -1, 16,
    0, 0, 0x40000000, 3,
    0, 0, 4, 2,
    1, 0, 4, 0,
    0, 0, 9, 16,
    1, 0, 24, 0,
    0, 0, 4, 16,
    0, 0, 3, 8,
    0, 0, 0x80000000, 2,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_3944366(uint8_t x, int32_t n) {
  return (uint8_t)(x ^ 1) >= (uint32_t)((uint8_t)3 << n);
}
static const uint64_t expressions_3944366_inputs[] = {
    0, 0, 8, 2,
    1, 0, 7, 0,
    0, 0, 0x40000000, 3,
    1, 0, 7, 1,
    1, 0, -1, 2,
    0, 0, 4, 1,
    0, 0, 4, 2,
    1, 0, 4, 0,
    0, 0, 9, 16,
    1, 0, 24, 0,
    0, 0, 4, 16,
    0, 0, 0x80000000, 0,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_68941083(uint8_t x, int32_t n) {
  return (uint8_t)(x ^ 1) >= (uint32_t)(1ull << n);
}
static const uint64_t expressions_68941083_inputs[] = {
    1, 0, 3, 33,
    0, 0, 4, 16,
    1, 0, 0x80000000, 0,
    1, 0, -1, 2,
    1, 0, 4, 2,
    0, 0, 0x80000000, 31,
    1, 0, 7, 1,
    1, 0, 0, 33,
    1, 0, 8, 2,
    1, 0, 4, 0,
    0, 0, 9, 16,
    1, 0, 24, 0,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_76408852(uint64_t x, int32_t n) {
  uint64_t t = x / 3;
  uint64_t t2 = (uint64_t)t;
  uint64_t t3 = 1ull << n;
  uint64_t t4 = (uint64_t)t3;
  int32_t t5 = t2 < t4;
  return t5;
}
static const uint64_t expressions_76408852_inputs[] = {
    1, 0, 6, 31,
    0, 0, -1, 0,
    1, 0, 1, 8,
    1, 0, 3, 1,
    0, 0, 9, 1,
    1, 0, 0, 32,
    0, 0, 5, 0,
    1, 0, 4, 33,
    1, 0, 2, 2,
    1, 0, 6, 16,
    1, 0, 9, 3,
    1, 0, 24, 31,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_77366146(uint8_t x, int32_t n) {
  return (uint8_t)(x / 3) >= (uint8_t)((uint8_t)1 << n);
}
static const uint64_t expressions_77366146_inputs[] = {
    0, 0, 1, 2,
    1, 0, 5, 0,
    1, 0, -1, 3,
    1, 0, 8, 1,
    1, 0, 3, 16,
    1, 0, 0x40000000, 30,
    0, 0, 6, 3,
    0, 0, 4, 1,
    0, 0, 2, 0,
    1, 0, 1, 30,
    0, 0, 0x80000000, 2,
    1, 0, 3, 30,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_79556237(uint8_t x, int32_t n) {
  return (uint8_t)(x ^ 1) >= 1u << n;
}
static const uint64_t expressions_79556237_inputs[] = {
    1, 0, 8, 2,
    0, 0, 0x80000000, 31,
    1, 0, 7, 0,
    1, 0, -1, 2,
    1, 0, 4, 2,
    1, 0, 0x80000000, 0,
    1, 0, 7, 1,
    1, 0, 4, 0,
    0, 0, 9, 16,
    1, 0, 24, 0,
    0, 0, 4, 16,
    0, 0, 0x40000000, 3,
};
#endif

#if defined ALL
// From the sketch below_converted_shifted_one.
NOINLINE int32_t expressions_94972856(uint8_t x, int32_t n) {
  return (uint8_t)(x / 3) >= (uint8_t)(1 << n);
}
static const uint64_t expressions_94972856_inputs[] = {
    0, 0, 1, 2,
    1, 0, 5, 0,
    1, 0, -1, 3,
    1, 0, 8, 1,
    1, 0, 3, 16,
    1, 0, 0x40000000, 30,
    0, 0, 6, 3,
    0, 0, 4, 1,
    0, 0, 2, 0,
    1, 0, 1, 30,
    0, 0, 0x80000000, 2,
    1, 0, 3, 30,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_14700292(uint32_t x, int32_t n) {
  return (x ^ 1) < 3u << n;
}
static const uint64_t expressions_14700292_inputs[] = {
    0, 0, 16, 2,
    1, 0, 0, 0,
    0, 0, 7, 1,
    0, 0, -1, 30,
    1, 0, 1, 1,
    1, 0, 8, 3,
    0, 0, 24, 3,
    1, 0, 3, 0,
    1, 0, 2, 1,
    0, 0, 9, 0,
    1, 0, 2, 3,
    1, 0, 3, 1,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_2325993(uint32_t x, int32_t n) {
  return (x ^ 1) < 2u << n;
}
static const uint64_t expressions_2325993_inputs[] = {
    0, 0, 16, 2,
    1, 0, 1, 1,
    1, 0, 7, 3,
    1, 0, 0, 0,
    0, 0, -1, 30,
    1, 0, 2, 1,
    0, 0, 3, 0,
    1, 0, 8, 3,
    0, 0, 9, 0,
    1, 0, 2, 3,
    0, 0, 7, 1,
    0, 0, 24, 3,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_49407153(uint32_t x, int32_t n) {
  return x / 3 >= 1u << n;
}
static const uint64_t expressions_49407153_inputs[] = {
    0, 0, 0x40000000, 30,
    1, 0, 5, 0,
    0, 0, 1, 1,
    1, 0, 0x80000000, 3,
    0, 0, 1, 0,
    0, 0, 3, 1,
    1, 0, 7, 1,
    1, 0, -1, 3,
    0, 0, 0, 2,
    1, 0, 6, 0,
    0, 0, 5, 3,
    0, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_55742398(uint32_t x, int32_t n) {
  return (x ^ 1) <= 1u << n;
}
static const uint64_t expressions_55742398_inputs[] = {
    0, 0, 16, 2,
    1, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 7, 3,
    0, 0, -1, 30,
    0, 0, 2, 1,
    1, 0, 3, 1,
    1, 0, 0, 1,
    1, 0, 2, 2,
    0, 0, 8, 3,
    0, 0, 9, 0,
    1, 0, 2, 3,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_78042664(uint32_t x, int32_t n) {
  return (x ^ 1) > 1u << n;
}
static const uint64_t expressions_78042664_inputs[] = {
    1, 0, 16, 2,
    0, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 7, 3,
    1, 0, -1, 30,
    1, 0, 2, 1,
    0, 0, 0, 1,
    1, 0, 8, 3,
    1, 0, 9, 0,
    0, 0, 2, 3,
    1, 0, 7, 1,
    1, 0, 24, 3,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_81332519(uint32_t x, int32_t n) {
  return (x ^ 1) < 1u << n;
}
static const uint64_t expressions_81332519_inputs[] = {
    0, 0, 16, 2,
    1, 0, 1, 1,
    0, 0, 0, 0,
    1, 0, 7, 3,
    0, 0, -1, 30,
    0, 0, 2, 1,
    1, 0, 0, 1,
    1, 0, 2, 2,
    0, 0, 8, 3,
    0, 0, 9, 0,
    1, 0, 2, 3,
    0, 0, 7, 1,
};
#endif

#if defined ALL
// From the sketch below_shifted_one.
NOINLINE int32_t expressions_95785757(int64_t x, int32_t n) {
  return (x ^ 1) < 1ll << n;
}
static const uint64_t expressions_95785757_inputs[] = {
    0, 0, 6, 0,
    1, 0, 5, 3,
    1, 0, -1, 2,
    1, 0, 1, 0,
    1, 0, 0, 3,
    0, 0, 2, 1,
    0, 0, 9, 3,
    0, 0, 5, 0,
    0, 0, 4, 2,
    0, 0, 9, 2,
    0, 0, 16, 1,
    1, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch bit_as_value.
NOINLINE int64_t expressions_57468513(int64_t x, int64_t y) {
  int64_t u = (int32_t)x >> 3;
  return y ^ ((u & 4) != 0);
}
static const uint64_t expressions_57468513_inputs[] = {
    0x9a4909584c40f7d2, 0, 256, 0x9a4909584c40f7d2,
    0x7ffffffffffffffe, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    5, 0, 5, 5,
    -1, 0, 0, -1,
    0, 0, 8, 0,
    0x8000000000000001, 0, 1, 0x8000000000000001,
    0x8000000000000000, 0, 256, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    1, 0, 2, 1,
    6, 0, 5, 6,
    6, 0, 7, 6,
    -32768, 0, 9, -32768,
};
#endif

#if defined ALL
// From the sketch bit_as_value.
NOINLINE int64_t expressions_61485934(int32_t x, int32_t y) {
  int32_t u = x >> 3;
  int32_t t = u & 8;
  return y ^ (t != 4);
}
static const uint64_t expressions_61485934_inputs[] = {
    -10, 0, 0xffffffff80000000, -9,
    18, 0, -1, 19,
    19, 0, 0, 18,
    -1, 0, 256, -2,
    0, 0, 9, 1,
    0xffffffff8000006b, 0, 0x7fffffff, 0xffffffff8000006a,
    0x7fffffff, 0, 1, 0x7ffffffe,
    1, 0, 9, 0,
    0x7ffffffe, 0, 9, 0x7fffffff,
    0xffffffff80000001, 0, 6, 0xffffffff80000000,
    0xffffffff80000000, 0, 4, 0xffffffff80000001,
    -2, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch bit_as_value.
NOINLINE int64_t expressions_73355483(uint32_t x, uint32_t y) {
  uint32_t t = x >> 30;
  uint32_t u = t;
  return y ^ ((u & 6) == 0);
}
static const uint64_t expressions_73355483_inputs[] = {
    0xfffffffe, 0, 0, 0xffffffff,
    6, 0, 0xffffffff, 6,
    0x80000001, 0, 9, 0x80000000,
    0, 0, 4, 1,
    1, 0, 0, 0,
    0x1ed095cd, 0, 1, 0x1ed095cc,
    0x80000000, 0, 0, 0x80000001,
    0xffffffff, 0, 0, 0xfffffffe,
    0x531b9568, 0, 3, 0x531b9569,
    0x7ffffffe, 0, 64, 0x7fffffff,
    0x7fffffff, 0, 3, 0x7ffffffe,
    0xfffffffe, 0, 3, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_25097783(int64_t x, int64_t y, int32_t n) {
  return ((x + y) & (3ll << n)) == 0;
}
static const uint64_t expressions_25097783_inputs[] = {
    0, 0, -2, 5, 0,
    1, 0, 0, 4, 3,
    0, 0, 0x7ffffffffffffffd, 2, 1,
    0, 0, 0x8000000000000000, 5, 0,
    0, 0, 1, 1, 0,
    0, 0, 4, 5, 2,
    0, 0, -3, 4, 0,
    1, 0, 3, 2, 29,
    0, 0, -2, 1, 29,
    0, 0, 0xffffffff80000002, 4, 1,
    1, 0, -2, 2, 0,
    0, 0, 0, 4, 1,
};
#endif

// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_3732493(int32_t x, int32_t y, int32_t n) {
  return ((x + y) & (1 << n)) != 4;
}
static const uint64_t expressions_3732493_inputs[] = {
    0, 0, -63, 4, 2,
    1, 0, 9, 3, 0,
    1, 0, 2, 1, 3,
    1, 0, 0xffffffff80000000, 2, 1,
    1, 0, -2, 3, 2,
    1, 0, 0, 2, 3,
    1, 0, 0x7ffffffa, 5, 3,
    1, 0, -1, 5, 3,
    1, 0, 4, 5, 29,
    1, 0, 3, 3, 0,
    1, 0, 0xffffffffae84a8f8, 3, 0,
    0, 0, -6, 5, 2,
};

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_42794808(int32_t x, int32_t y, int32_t n) {
  return ((x + y) & (1 << n)) == 0;
}
static const uint64_t expressions_42794808_inputs[] = {
    0, 0, 0xffffffffcc5b1336, 5, 0,
    1, 0, 0x1fffbff, 1, 4,
    0, 0, 2, 1, 1,
    1, 0, 0xffffffff80000000, 2, 29,
    1, 0, 0, 5, 29,
    1, 0, -1, 1, 3,
    1, 0, 0xffffffff8eab6d7d, 5, 3,
    0, 0, 2, 3, 0,
    1, 0, 1, 5, 3,
    1, 0, 5, 5, 29,
    0, 0, 0x7ffffffe, 1, 1,
    0, 0, 0xffffffffa1781dac, 5, 29,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_4615895(uint64_t x, uint64_t y, int32_t n) {
  return (x & ((uint64_t)y << n)) != 0;
}
static const uint64_t expressions_4615895_inputs[] = {
    0, 0, 1, 4, 0,
    1, 0, 2, 5, 1,
    0, 0, 0, 1, 29,
    1, 0, 0x8000000000000003, 5, 0,
    1, 0, -2, 5, 4,
    1, 0, 0x7fffffffffffffff, 5, 0,
    1, 0, 0x21de318a77ac6fbb, 1, 29,
    1, 0, -1, 5, 3,
    0, 0, 0x8000000000000000, 2, 29,
    0, 0, 1, 1, 4,
    0, 0, 2, 1, 4,
    0, 0, 0x8f5e3d5083961a2d, 4, 2,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_57471508(uint64_t x, uint64_t y, int32_t n) {
  return (x & (2ull << n)) != 0;
}
static const uint64_t expressions_57471508_inputs[] = {
    0, 0, 0, 1, 3,
    1, 0, 6, 2, 1,
    0, 0, 1, 3, 2,
    1, 0, -1, 3, 0,
    0, 0, 0x8000000000000000, 1, 29,
    0, 0, 5, 1, 3,
    1, 0, -6, 4, 29,
    0, 0, 0xffffffff80000001, 2, 3,
    1, 0, 0x7fffffffffffffff, 3, 4,
    0, 0, 0, 2, 3,
    1, 0, -1, 1, 3,
    0, 0, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_59384603(int64_t x, int64_t y, int32_t n) {
  return ((x + y) & (1ll << n)) == 1;
}
static const uint64_t expressions_59384603_inputs[] = {
    1, 0, 0, 5, 0,
    0, 0, 2, 2, 1,
    0, 0, -2, 1, 29,
    0, 0, 0x7ffffffffffffffd, 2, 1,
    0, 0, 0xffffffff80000005, 3, 4,
    0, 0, 1, 2, 29,
    0, 0, 0x91321b061860a44a, 5, 29,
    0, 0, 4, 3, 3,
    1, 0, -3, 4, 0,
    0, 0, -4, 4, 4,
    0, 0, -1, 5, 4,
    0, 0, 0, 4, 1,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_65257244(int32_t x, int32_t y, int32_t n) {
  return ((x + y) & (1 << n)) != y;
}
static const uint64_t expressions_65257244_inputs[] = {
    1, 0, -1, 4, 2,
    1, 0, 0x14075d7b, 3, 1,
    1, 0, -2, 3, 0,
    1, 0, 0xffffffff80000003, 1, 29,
    0, 0, 0, 2, 1,
    1, 0, 0x7ffffffa, 5, 3,
    1, 0, 0xffffffff80000000, 5, 2,
    1, 0, 1, 1, 4,
    1, 0, -4, 3, 2,
    1, 0, -2, 2, 2,
    1, 0, 3, 2, 29,
    1, 0, 0xffffffff80000006, 4, 1,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_68662797(uint64_t x, uint64_t y, int32_t n) {
  return (x & (1ull << n)) != 4;
}
static const uint64_t expressions_68662797_inputs[] = {
    1, 0, 7, 5, 1,
    1, 0, 0x7fffffffffffffff, 5, 0,
    0, 0, 0x8f5e3d5083961a2d, 4, 2,
    1, 0, -4, 1, 29,
    1, 0, 2, 1, 4,
    1, 0, 0, 5, 2,
    1, 0, 1, 5, 2,
    1, 0, 0x8000000000000000, 2, 29,
    1, 0, -2, 5, 4,
    1, 0, 8, 1, 4,
    1, 0, 0x21de318a77ac6fbb, 1, 29,
    1, 0, 0x673a41ce882231d5, 4, 29,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_71302318(int64_t x, int64_t y, int32_t n) {
  return ((x + y) & (1ll << n)) == 0;
}
static const uint64_t expressions_71302318_inputs[] = {
    0, 0, 0, 5, 0,
    1, 0, -1, 2, 1,
    0, 0, 0x7ffffffffffffffd, 1, 3,
    1, 0, 0xffffffff80000006, 3, 4,
    1, 0, 1, 2, 29,
    1, 0, 4, 3, 3,
    1, 0, 0xffffffff7fffffff, 5, 1,
    1, 0, 1, 1, 0,
    0, 0, -2, 1, 29,
    0, 0, 0x7ffffffffffffffd, 2, 1,
    1, 0, 0, 4, 1,
    1, 0, 0, 4, 0,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_75271585(int32_t x, int32_t y, int32_t n) {
  return ((x + y) & ((int32_t)y << n)) != 0;
}
static const uint64_t expressions_75271585_inputs[] = {
    1, 0, 1, 2, 0,
    0, 0, -2, 3, 1,
    1, 0, -2, 1, 0,
    1, 0, 0x7ffffffa, 5, 0,
    0, 0, 5, 5, 2,
    0, 0, 0xffffffff80000000, 3, 3,
    0, 0, 0, 2, 2,
    0, 0, 0xffffffff80000001, 5, 4,
    1, 0, -1, 3, 1,
    1, 0, 6, 5, 0,
    0, 0, -5, 5, 1,
    0, 0, 1, 3, 29,
};
#endif

#if defined ALL
// From the sketch bit_by_shifted_one.
NOINLINE int32_t expressions_827994(int64_t x, int64_t y, int32_t n) {
  return ((x + y) & ((int64_t)y << n)) == 0;
}
static const uint64_t expressions_827994_inputs[] = {
    1, 0, 6, 1, 29,
    0, 0, 0xffffffff7ffffffc, 3, 0,
    1, 0, 0, 4, 1,
    0, 0, 0xb518a3ae86541cfb, 1, 2,
    1, 0, 1, 2, 1,
    1, 0, 3, 3, 3,
    1, 0, -1, 2, 4,
    1, 0, 0x8000000000000000, 4, 4,
    0, 0, 3, 2, 1,
    1, 0, -4, 4, 1,
    0, 0, -5, 4, 1,
    0, 0, 0x7ffffffffffffffe, 1, 3,
};
#endif

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_17472835(int32_t x) {
  return ((uint32_t)(x >> 31) & 4) == 0;
}
static const uint64_t expressions_17472835_inputs[] = {
    1, 0, 64,
    0, 0, 0xffffffff80000000,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 0,
    0, 0, -1,
    1, 0, 48,
    1, 0, 32,
    1, 0, 24,
    1, 0, 96,
    1, 0, 8,
    1, 0, 16,
};
#endif

// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_31190860(int32_t x) {
  return ((uint32_t)(x >> 31) & 4) == 1;
}
static const uint64_t expressions_31190860_inputs[] = {
    0, 0, -1,
    0, 0, 64,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 48,
    0, 0, 32,
    0, 0, 24,
    0, 0, 96,
    0, 0, 8,
    0, 0, 16,
};

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_55296249(int32_t x) {
  return ((uint32_t)(x >> 31) & 3) == 0;
}
static const uint64_t expressions_55296249_inputs[] = {
    1, 0, 64,
    0, 0, 0xffffffff80000000,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 0,
    0, 0, -1,
    1, 0, 48,
    1, 0, 32,
    1, 0, 24,
    1, 0, 96,
    1, 0, 8,
    1, 0, 16,
};
#endif

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_6191922(int32_t x) {
  return ((uint32_t)(x >> 31) & 6) == 0;
}
static const uint64_t expressions_6191922_inputs[] = {
    1, 0, 64,
    0, 0, 0xffffffff80000000,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 0,
    0, 0, -1,
    1, 0, 48,
    1, 0, 32,
    1, 0, 24,
    1, 0, 96,
    1, 0, 8,
    1, 0, 16,
};
#endif

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_67981152(int32_t x) {
  return ((uint32_t)(x >> 31) & 4) == 4;
}
static const uint64_t expressions_67981152_inputs[] = {
    1, 0, -1,
    0, 0, 64,
    1, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 48,
    0, 0, 32,
    0, 0, 24,
    0, 0, 96,
    0, 0, 8,
    0, 0, 16,
};
#endif

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_73150710(int32_t x) {
  return ((uint32_t)(x >> 31) & 4) == 2;
}
static const uint64_t expressions_73150710_inputs[] = {
    0, 0, -1,
    0, 0, 64,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 48,
    0, 0, 32,
    0, 0, 24,
    0, 0, 96,
    0, 0, 8,
    0, 0, 16,
};
#endif

#if defined ALL
// From the sketch bit_of_shifted.
NOINLINE int32_t expressions_87670869(uint32_t x) {
  uint32_t t = x >> 30;
  int32_t t2 = (t & 4) == 0;
  return t2;
}
static const uint64_t expressions_87670869_inputs[] = {
    1, 0, 0x80000000,
    1, 0, 96,
    1, 0, 0xffffffff,
    1, 0, 0,
    1, 0, 1,
    1, 0, 64,
    1, 0, 48,
    1, 0, 32,
    1, 0, 24,
    1, 0, -1,
    1, 0, 8,
    1, 0, 16,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_14141645(uint32_t x, uint32_t y) {
  return x != 0 || y != -1;
}
static const uint64_t expressions_14141645_inputs[] = {
    0, 0, 0, -1,
    1, 0, 2, 256,
    1, 0, 0, 0x100000000,
    1, 0, 1, 0x100000000,
    1, 0, 0x100000000, 1,
    1, 0, -1, 1,
    1, 0, 0x100000000, 2,
    1, 0, 256, 0,
    1, 0, 1, -1,
    1, 0, -1, 0,
    1, 0, 2, 0,
    1, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_14404293(int16_t x, uint8_t y) {
  return x == 0 && y == 0;
}
static const uint64_t expressions_14404293_inputs[] = {
    1, 0, 0x100000000, 256,
    0, 0, -1, 0,
    0, 0, 0x100000000, -1,
    0, 0, 1, 2,
    0, 0, 2, 0x100000000,
    0, 0, 0, 1,
    0, 0, 0x100000000, 2,
    0, 0, -1, 0x100000000,
    0, 0, -1, 2,
    1, 0, 0x100000000, 0,
    0, 0, 1, 0,
    0, 0, 256, -1,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_28185802(int16_t x, int16_t y) {
  return x == y && y == 0;
}
static const uint64_t expressions_28185802_inputs[] = {
    1, 0, 0x100000000, 0,
    0, 0, -1, -1,
    0, 0, 1, 2,
    0, 0, 256, 1,
    0, 0, 256, 256,
    0, 0, -1, 0,
    0, 0, 0x100000000, 256,
    0, 0, -1, 2,
    0, 0, 1, 0,
    0, 0, 0x100000000, -1,
    0, 0, 256, -1,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_28759551(uint32_t x, uint32_t y) {
  return x != 0 || y != 0;
}
static const uint64_t expressions_28759551_inputs[] = {
    1, 0, 0, -1,
    0, 0, 0, 0x100000000,
    1, 0, 2, 256,
    1, 0, 1, 0x100000000,
    1, 0, 0x100000000, 1,
    1, 0, -1, 1,
    1, 0, 0x100000000, 2,
    1, 0, 256, 0,
    1, 0, 1, -1,
    1, 0, -1, 0,
    1, 0, 2, 0,
    1, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_2890537(uint32_t x, uint32_t y) {
  return x != 0 || y != 2;
}
static const uint64_t expressions_2890537_inputs[] = {
    1, 0, 0x100000000, 0,
    0, 0, 0, 2,
    1, 0, -1, 0,
    1, 0, 0x100000000, -1,
    1, 0, 1, 256,
    1, 0, 0, 1,
    1, 0, 2, 0x100000000,
    1, 0, -1, 0x100000000,
    1, 0, 1, -1,
    1, 0, 2, 0,
    1, 0, -1, 256,
    1, 0, 2, -1,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_36669148(int16_t x, int16_t y) {
  return x == 0 && y == 2;
}
static const uint64_t expressions_36669148_inputs[] = {
    0, 0, 0x100000000, 256,
    0, 0, 1, 2,
    1, 0, 0x100000000, 2,
    0, 0, -1, 0x100000000,
    0, 0, 2, 0x100000000,
    0, 0, 0x100000000, 0,
    0, 0, 0x100000000, -1,
    0, 0, 0, 1,
    0, 0, -1, 2,
    0, 0, 1, 0,
    0, 0, 256, -1,
    0, 0, 2, -1,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_46677488(int16_t x, int16_t y) {
  return x == 1 && y == 0;
}
static const uint64_t expressions_46677488_inputs[] = {
    0, 0, 1, 2,
    1, 0, 1, 0,
    0, 0, 0x100000000, 256,
    0, 0, -1, 0x100000000,
    0, 0, 2, 0x100000000,
    0, 0, 1, -1,
    0, 0, 1, 1,
    0, 0, 256, -1,
    0, 0, -1, 2,
    0, 0, 0x100000000, 0,
    0, 0, 0x100000000, -1,
    0, 0, 2, -1,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_7896429(int16_t x, int16_t y) {
  return x == 0 && y == -1;
}
static const uint64_t expressions_7896429_inputs[] = {
    0, 0, 0x100000000, 256,
    1, 0, 0x100000000, -1,
    0, 0, -1, 0,
    0, 0, 1, 2,
    0, 0, 2, 0x100000000,
    0, 0, 0x100000000, 0,
    0, 0, 0, 1,
    0, 0, -1, 0x100000000,
    0, 0, -1, 2,
    0, 0, 1, 0,
    0, 0, 256, -1,
    0, 0, 2, -1,
};
#endif

// From the sketch both_zero.
NOINLINE int32_t expressions_85725670(uint32_t x, int64_t y) {
  return x != 0 || y != 0;
}
static const uint64_t expressions_85725670_inputs[] = {
    0, 0, 0x100000000, 0,
    1, 0, 2, 1,
    1, 0, 0x100000000, -1,
    1, 0, 1, -1,
    1, 0, 0x100000000, 0x100000000,
    1, 0, 0x100000000, 1,
    1, 0, -1, 1,
    1, 0, 2, 0,
    1, 0, 256, -1,
    1, 0, 256, 0,
    1, 0, 2, 2,
    1, 0, 256, 256,
};

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t expressions_89981417(int16_t x, int16_t y) {
  return x == 0 && y == 0;
}
static const uint64_t expressions_89981417_inputs[] = {
    0, 0, 0x100000000, 2,
    1, 0, 0, 0,
    0, 0, -1, -1,
    0, 0, 256, 0,
    0, 0, 1, 0x100000000,
    0, 0, 0x100000000, 1,
    0, 0, 1, 256,
    0, 0, 256, -1,
    0, 0, 1, 1,
    0, 0, -1, 256,
    0, 0, 2, 256,
    0, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch bound_is_a_multiple.
NOINLINE uint32_t expressions_323115(uint8_t n, uint8_t m) {
  int32_t t = n * 6;
  int32_t t2 = t - 6;
  uint8_t end = t2;
  uint32_t turns = 0;
  for (uint8_t i = 0; i != end; i += 6) {
    turns++;
    if (turns > 260)
      break;
    g_u32 ^= i;
  }
  return turns;
}
static const uint64_t expressions_323115_inputs[] = {
    0xe45172ebf3ab9d37, 103, 100, 255,
    0x13f77fcc142532ca, 36, 0, 43,
    0xe48988464509223, 85, 1, 100,
    0x2e7cf161078281d2, 97, 86, 1,
    0x2a42b194af694cab, 13, 255, 7,
    0x8a3940152790b693, 229, 7, 43,
    0x3c005026f84be701, 126, 100, 43,
    0x1a50dbd3fb2e14be, 17, 100, 7,
    0x1a054fd7bc69cc60, 122, 2, 43,
    0xac11b4cf1eb5fee8, 7, 7, 100,
    0xc08434f96dd85e0, 71, 255, 7,
    0xc08434f96dd85e0, 89, 255, 1,
};
static const uint64_t expressions_323115_palette[] = {-2, 0, 0, -1, 9, 127, 12, 123};
static const struct Array expressions_323115_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

// From the sketch bound_is_a_multiple.
NOINLINE uint32_t expressions_60548815(uint8_t n, uint8_t m) {
  uint8_t end = n & -4;
  uint32_t turns = 0;
  for (uint8_t i = 0; i != end; i += 4) {
    turns++;
    if (turns > 260)
      break;
  }
  return turns;
}
static const uint64_t expressions_60548815_inputs[] = {
    63, 0, 255, 12,
    0, 0, 2, 2,
    10, 0, 43, 7,
    0, 0, 1, 7,
    0, 0, 0, 255,
    25, 0, 100, 2,
    21, 0, 86, 86,
    3, 0, 12, 2,
    0, 0, 1, 100,
    0, 0, 2, 7,
    0, 0, 2, 86,
    1, 0, 7, 43,
};

#if defined ALL
// From the sketch bound_is_a_multiple.
NOINLINE uint32_t expressions_8914287(uint8_t n, uint8_t m) {
  uint8_t end = n & -2;
  uint32_t turns = 0;
  for (uint8_t i = 0; i != end; i += 4) {
    turns++;
    if (turns > 260)
      break;
  }
  return turns;
}
static const uint64_t expressions_8914287_inputs[] = {
    261, 0, 86, 86,
    0, 0, 1, 7,
    261, 0, 255, 12,
    25, 0, 100, 2,
    0, 0, 0, 255,
    261, 0, 43, 7,
    261, 0, 2, 2,
    3, 0, 12, 2,
    0, 0, 1, 100,
    261, 0, 2, 7,
    261, 0, 2, 86,
    261, 0, 7, 43,
};
#endif

#if defined ALL
// From the sketch bound_makes_successor_safe.
NOINLINE int32_t expressions_14719236(int64_t x, int64_t y, int64_t z) {
  return z > x && x + 1 > y;
}
static const uint64_t expressions_14719236_inputs[] = {
    1, 0, 2, 2, 3,
    0, 0, 0, 0x7fffffffffffffff, 1,
    1, 0, 3, 1, 0x7ffffffffffffffe,
    0, 0, 0x7fffffffffffffff, 2, 0,
    0, 0, 1, 2, 0x7fffffffffffffff,
    1, 0, 0, 0, 0x7ffffffffffffffe,
    0, 0, 0x7fffffffffffffff, 1, 0x7ffffffffffffffe,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 2,
    0, 0, 1, 0, 1,
    0, 0, 1, 0, 0,
    0, 0, 0, 3, 2,
    0, 0, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch bound_makes_successor_safe.
NOINLINE int32_t expressions_15245213(uint32_t x, uint32_t y, uint32_t z) {
  return x < z && x + 2 > y;
}
static const uint64_t expressions_15245213_inputs[] = {
    1, 0, 0, 1, 0xffffffff,
    0, 0, 1, 0xfffffffe, 2,
    0, 0, 0xfffffffe, 0, 0xffffffff,
    0, 0, 0xffffffff, 2, 1,
    1, 0, 2, 3, 3,
    0, 0, 1, 2, 0,
    0, 0, 3, 3, 3,
    0, 0, 0, 2, 3,
    1, 0, 1, 0, 3,
    0, 0, 2, 0xfffffffe, 0xffffffff,
    0, 0, 0, 3, 3,
    0, 0, 0xfffffffe, 1, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch bound_makes_successor_safe.
NOINLINE int32_t expressions_16638731(int32_t x, int32_t y, int32_t z) {
  return z > x && x + 1 > y;
}
static const uint64_t expressions_16638731_inputs[] = {
    1, 0, 0, 0, 1,
    0, 0, 1, 0x7fffffff, 3,
    1, 0, 2, 1, 3,
    0, 0, 0x7fffffff, 0x7fffffff, 2,
    0, 0, 0, 2, 0x7fffffff,
    0, 0, 3, 0x7ffffffe, 0,
    0, 0, 2, 3, 3,
    1, 0, 0x7ffffffe, 0, 0x7fffffff,
    1, 0, 1, 1, 0x7ffffffe,
    0, 0, 2, 2, 1,
    0, 0, 2, 3, 2,
    0, 0, 0x7ffffffe, 0, 3,
};
#endif

#if defined ALL
// From the sketch bound_makes_successor_safe.
NOINLINE int32_t expressions_87145662(uint32_t x, uint32_t y, uint32_t z) {
  return x < z && z * 1 > y;
}
static const uint64_t expressions_87145662_inputs[] = {
    1, 0, 0, 1, 2,
    0, 0, 1, 0xffffffff, 0xffffffff,
    0, 0, 0xfffffffe, 0xfffffffe, 0,
    1, 0, 1, 0, 0xfffffffe,
    0, 0, 1, 0xffffffff, 3,
    0, 0, 2, 1, 1,
    0, 0, 0xffffffff, 0xfffffffe, 0xffffffff,
    0, 0, 0, 3, 2,
    0, 0, 3, 1, 0,
    0, 0, 0, 3, 0,
    1, 0, 0, 1, 0xfffffffe,
    0, 0, 1, 0xffffffff, 1,
};
#endif

#if defined ALL
// From the sketch bound_makes_successor_safe.
NOINLINE int32_t expressions_91104433(uint64_t x, uint64_t y, uint64_t z) {
  int32_t t = z > x;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    uint64_t t3 = x + 1;
    int32_t t4 = y < t3;
    int32_t t5 = t4 != 0;
    t2 = t5;
  }
  return t2;
}
static const uint64_t expressions_91104433_inputs[] = {
    1, 0, 2, 1, 1,
    0, 0, -1, -1, 2,
    1, 0, -2, -2, -2,
    1, 0, 1, -1, -1,
    0, 0, 0, -2, 0,
    0, 0, 1, 2, 1,
    1, 0, 2, 0, 3,
    1, 0, -2, 3, 1,
    0, 0, -1, 0, -2,
    0, 0, 3, -1, 1,
    0, 0, -1, 2, 0,
    0, 0, -1, 1, 1,
};
#endif

#if defined ALL
// From the sketch bytes_of_constant_table.
static const int16_t expressions_63226399_table[12] = {1, -2, 127, 0, 0x1234, -128};
NOINLINE int64_t expressions_63226399(int32_t x) {
  return LOAD(uint64_t, expressions_63226399_table + 3) ^ (x & 1);
}
static const uint64_t expressions_63226399_inputs[] = {
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, 3,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 6,
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, 0xffffffffda9b0ca1,
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, 1,
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, 0x7fffffff,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 0,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 0xffffffff854ab7dc,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 0xffffffff80000000,
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, -1,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 2,
    ENDIAN(0xff8012340000, 0x1234ff800000), 0, 4,
    ENDIAN(0xff8012340001, 0x1234ff800001), 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch call_beside_choice.
int32_t expressions_49595624_calls;
static NOINLINE int32_t expressions_49595624_next(int32_t v) {
  expressions_49595624_calls++;
  return v + expressions_49595624_calls;
}
NOINLINE int32_t expressions_49595624_entry(int32_t x, int32_t y, int32_t z) {
  int32_t t = x < y;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = y;
  }
  int32_t t3 = t2 | expressions_49595624_next(z);
  int32_t r = t3;
  int32_t t4 = r * 8;
  return t4 + expressions_49595624_calls;
}
NOINLINE int32_t expressions_49595624(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_49595624_entry(x, y, z);
  expressions_49595624_calls = 0;
  return outcome;
}
static const uint64_t expressions_49595624_inputs[] = {
    -7, 0, -1, -1, 2,
    9, 0, 0, 1, 0,
    1, 0, 2, 0, -1,
    25, 0, 2, 1, 1,
    17, 0, 2, 2, -1,
    -7, 0, 1, -1, -1,
    25, 0, 0, 2, 2,
    -7, 0, 0, -1, 2,
    -7, 0, -1, 0, 2,
    25, 0, 0, 0, 2,
    -7, 0, -1, 2, 2,
    9, 0, 1, 0, 0,
};
#endif

#if defined ALL
// From the sketch call_changes_opposite_test.
int32_t expressions_21359089_g;
static NOINLINE int32_t expressions_21359089_flip(int32_t v) {
  expressions_21359089_g = 1 - expressions_21359089_g;
  return v;
}
NOINLINE int32_t expressions_21359089_entry(int32_t x, int32_t y, int32_t z) {
  expressions_21359089_g = x;
  int32_t t = 0;
  if (expressions_21359089_flip(y)) {
    t = 1;
  } else {
    t = (expressions_21359089_g <= z) != 0;
  }
  int32_t t2 = 0;
  if (t) {
    int32_t t3 = (expressions_21359089_g > z) != 0;
    t2 = t3;
  } else {
    t2 = 0;
  }
  int32_t r = t2;
  int32_t t4 = r * 2;
  int32_t t5 = t4 + expressions_21359089_g;
  return t5;
}
NOINLINE int32_t expressions_21359089(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_21359089_entry(x, y, z);
  expressions_21359089_g = 0;
  return outcome;
}
static const uint64_t expressions_21359089_inputs[] = {
    1, 0, 0, 0, 1,
    3, 0, 0, 1, 0,
    0, 0, 1, 0, 1,
    1, 0, 0, 0, 0,
    0, 0, 1, 1, 0,
    1, 0, 0, 1, 1,
    0, 0, 1, 1, 1,
    0, 0, 1, 0, 0,
};
#endif

#if defined ALL
// From the sketch call_changes_shared_term.
int32_t expressions_5631238_g;
static NOINLINE int32_t expressions_5631238_flip(int32_t v) {
  expressions_5631238_g = 1 - expressions_5631238_g;
  return v;
}
NOINLINE int32_t expressions_5631238_entry(int32_t x, int32_t y, int32_t z) {
  expressions_5631238_g = (int8_t)x;
  int32_t r = (expressions_5631238_g && expressions_5631238_flip(y)) || (expressions_5631238_g && z);
  return r * 2 + expressions_5631238_g;
}
NOINLINE int32_t expressions_5631238(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_5631238_entry(x, y, z);
  expressions_5631238_g = 0;
  return outcome;
}
static const uint64_t expressions_5631238_inputs[] = {
    0, 0, 1, 0, 0,
    2, 0, 1, 1, 1,
    0, 0, 0, 1, 0,
    0, 0, 0, 0, 1,
    0, 0, 0, 0, 0,
    2, 0, 1, 1, 0,
    0, 0, 0, 1, 1,
    0, 0, 1, 0, 1,
};
#endif

#if defined ALL
// From the sketch call_changes_shared_term.
int32_t expressions_64158391_g;
static NOINLINE int32_t expressions_64158391_flip(int32_t v) {
  expressions_64158391_g = 1 - expressions_64158391_g;
  return v;
}
NOINLINE int32_t expressions_64158391_entry(int32_t x, int32_t y, int32_t z) {
  expressions_64158391_g = x;
  int32_t t = 0;
  if (expressions_64158391_g) {
    int32_t t2 = expressions_64158391_flip(y) != 0;
    t = t2;
  } else {
    t = 0;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    int32_t t4 = 0;
    if (expressions_64158391_g) {
      t4 = z != 0;
    } else {
      t4 = 0;
    }
    int32_t t5 = t4 != 0;
    t3 = t5;
  }
  int32_t r = t3;
  int32_t t6 = r * 2;
  int32_t t7 = t6 + expressions_64158391_g;
  return t7;
}
NOINLINE int32_t expressions_64158391(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_64158391_entry(x, y, z);
  expressions_64158391_g = 0;
  return outcome;
}
static const uint64_t expressions_64158391_inputs[] = {
    0, 0, 1, 0, 1,
    2, 0, 1, 1, 0,
    0, 0, 0, 0, 1,
    0, 0, 0, 1, 0,
    2, 0, 1, 1, 1,
    0, 0, 1, 0, 0,
    0, 0, 0, 0, 0,
    0, 0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch call_changes_shared_term.
int32_t expressions_7765261_g;
static NOINLINE int32_t expressions_7765261_flip(int32_t v) {
  expressions_7765261_g = 1 - expressions_7765261_g;
  return v;
}
NOINLINE int32_t expressions_7765261_entry(int32_t x, int32_t y, int32_t z) {
  expressions_7765261_g = x;
  int32_t r = (y || expressions_7765261_g) && (expressions_7765261_flip(z) || expressions_7765261_g);
  return r * 2 + expressions_7765261_g;
}
NOINLINE int32_t expressions_7765261(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_7765261_entry(x, y, z);
  expressions_7765261_g = 0;
  return outcome;
}
static const uint64_t expressions_7765261_inputs[] = {
    3, 0, 0, 1, 0,
    0, 0, 1, 0, 0,
    2, 0, 1, 0, 1,
    0, 0, 0, 0, 1,
    3, 0, 0, 1, 1,
    2, 0, 1, 1, 1,
    0, 0, 1, 1, 0,
    0, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch call_in_constant_result.
int32_t expressions_71824287_calls;
static NOINLINE uint64_t expressions_71824287_next(uint64_t v) {
  expressions_71824287_calls++;
  return v + expressions_71824287_calls;
}
NOINLINE int32_t expressions_71824287_entry(uint64_t x, uint64_t y) {
  int32_t r = expressions_71824287_next(x) ? 2 : 2;
  return r * 8ll + expressions_71824287_calls;
}
NOINLINE int32_t expressions_71824287(uint64_t x, uint64_t y) {
  int32_t outcome = expressions_71824287_entry(x, y);
  expressions_71824287_calls = 0;
  return outcome;
}
static const uint64_t expressions_71824287_inputs[] = {
    17, 0, 1, 1,
    17, 0, -1, -2,
    17, 0, 0, -1,
    17, 0, -2, 1,
    17, 0, 2, 1,
    17, 0, -2, 0,
    17, 0, 2, 0,
    17, 0, 0, 1,
    17, 0, -2, 2,
    17, 0, -1, 2,
    17, 0, 2, 2,
    17, 0, -1, -1,
};
#endif

#if defined ALL
// From the sketch call_in_merged_tests.
int32_t expressions_35759461_calls;
static NOINLINE uint32_t expressions_35759461_next(uint32_t v) {
  expressions_35759461_calls++;
  return v + expressions_35759461_calls;
}
NOINLINE int32_t expressions_35759461_entry(uint32_t x, uint32_t y) {
  int32_t r = expressions_35759461_next(x) < y && expressions_35759461_next(x) + 1 > x;
  return r * 8 + expressions_35759461_calls;
}
NOINLINE int32_t expressions_35759461(uint32_t x, uint32_t y) {
  int32_t outcome = expressions_35759461_entry(x, y);
  expressions_35759461_calls = 0;
  return outcome;
}
static const uint64_t expressions_35759461_inputs[] = {
    10, 0, 0, 7,
    1, 0, 4, 2,
    10, 0, 3, 6,
    1, 0, 1, 2,
    1, 0, 0, 0,
    10, 0, 4, 6,
    1, 0, 4, 1,
    10, 0, 0, 2,
    1, 0, 6, 3,
    10, 0, 2, 5,
    1, 0, 5, 4,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch call_is_short_circuited.
int32_t expressions_51905857_calls;
static inline int32_t expressions_51905857_next(int32_t v) {
  expressions_51905857_calls++;
  return v + expressions_51905857_calls;
}
NOINLINE int32_t expressions_51905857_entry(int32_t x, int32_t y) {
  int32_t r = x || y || expressions_51905857_next(y) == 0;
  return r * 8 + expressions_51905857_calls;
}
NOINLINE int32_t expressions_51905857(int32_t x, int32_t y) {
  int32_t outcome = expressions_51905857_entry(x, y);
  expressions_51905857_calls = 0;
  return outcome;
}
static const uint64_t expressions_51905857_inputs[] = {
    1, 0, 0, 0,
    8, 0, 2, 2,
    8, 0, -2, -2,
    8, 0, -1, 0,
    8, 0, 1, 1,
    8, 0, 0, 2,
    8, 0, 0, 1,
    8, 0, 0, -2,
    8, 0, 0, -1,
    8, 0, -2, 2,
    8, 0, -2, 1,
    8, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch call_twice_is_two_values.
int32_t expressions_1901652_calls;
static NOINLINE int32_t expressions_1901652_next(int32_t v) {
  expressions_1901652_calls++;
  return v + expressions_1901652_calls;
}
NOINLINE int32_t expressions_1901652_entry(int32_t x, int32_t y) {
  int32_t r = y ? expressions_1901652_next(x) : expressions_1901652_next(x);
  int32_t t = r * 8;
  int32_t t2 = t + expressions_1901652_calls;
  return t2;
}
NOINLINE int32_t expressions_1901652(int32_t x, int32_t y) {
  int32_t outcome = expressions_1901652_entry(x, y);
  expressions_1901652_calls = 0;
  return outcome;
}
static const uint64_t expressions_1901652_inputs[] = {
    1, 0, -1, 2,
    -7, 0, -2, 1,
    25, 0, 2, 0,
    33, 0, 3, -1,
    9, 0, 0, -2,
    -15, 0, -3, 0,
    17, 0, 1, 3,
    25, 0, 2, -3,
    -15, 0, -3, 2,
    33, 0, 3, 0,
    -7, 0, -2, 3,
    17, 0, 1, -2,
};
#endif

#if defined ALL
// From the sketch call_twice_is_two_values.
int32_t expressions_46527443_calls;
static NOINLINE int32_t expressions_46527443_next(int32_t v) {
  expressions_46527443_calls++;
  return v + expressions_46527443_calls;
}
NOINLINE int32_t expressions_46527443_entry(int32_t x, int32_t y) {
  int32_t r = expressions_46527443_next(x) && !expressions_46527443_next(x);
  return r * 8 + expressions_46527443_calls;
}
NOINLINE int32_t expressions_46527443(int32_t x, int32_t y) {
  int32_t outcome = expressions_46527443_entry(x, y);
  expressions_46527443_calls = 0;
  return outcome;
}
static const uint64_t expressions_46527443_inputs[] = {
    2, 0, 2, 0,
    10, 0, -2, -2,
    2, 0, 0, 2,
    2, 0, 3, 1,
    2, 0, -3, -1,
    1, 0, -1, 0,
    2, 0, 1, 2,
    2, 0, 2, 1,
    1, 0, -1, 2,
    2, 0, -3, 3,
    1, 0, -1, -1,
    10, 0, -2, -3,
};
#endif

#if defined ALL
// From the sketch call_under_magnitude.
int32_t expressions_595703_calls;
static NOINLINE int32_t expressions_595703_next(int32_t v) {
  expressions_595703_calls++;
  return v + expressions_595703_calls;
}
NOINLINE int32_t expressions_595703_entry(int32_t x) {
  int32_t r = abs(expressions_595703_next(x)) < 3;
  return r * 8 + expressions_595703_calls;
}
NOINLINE int32_t expressions_595703(int32_t x) {
  int32_t outcome = expressions_595703_entry(x);
  expressions_595703_calls = 0;
  return outcome;
}
static const uint64_t expressions_595703_inputs[] = {
    1, 0, 2,
    9, 0, 0,
    1, 0, -5,
    9, 0, 1,
    1, 0, -6,
    9, 0, -1,
    1, 0, 3,
    9, 0, -2,
    1, 0, 4,
    9, 0, -3,
    1, 0, 6,
    1, 0, -7,
};
#endif

#if defined ALL
// From the sketch call_under_magnitude.
int32_t expressions_62188232_calls;
static NOINLINE int32_t expressions_62188232_next(int32_t v) {
  expressions_62188232_calls++;
  return v + expressions_62188232_calls;
}
NOINLINE int32_t expressions_62188232_entry(int32_t x) {
  int32_t r = abs(expressions_62188232_next(x)) > 3;
  return r * 8 + expressions_62188232_calls;
}
NOINLINE int32_t expressions_62188232(int32_t x) {
  int32_t outcome = expressions_62188232_entry(x);
  expressions_62188232_calls = 0;
  return outcome;
}
static const uint64_t expressions_62188232_inputs[] = {
    1, 0, 2,
    9, 0, -5,
    1, 0, 0,
    1, 0, -1,
    1, 0, 1,
    9, 0, -6,
    9, 0, 3,
    1, 0, -2,
    9, 0, 4,
    1, 0, -3,
    9, 0, 6,
    9, 0, -7,
};
#endif

#if defined ALL
// From the sketch call_under_magnitude.
int32_t expressions_66254535_calls;
static NOINLINE int32_t expressions_66254535_next(int32_t v) {
  expressions_66254535_calls++;
  return v + expressions_66254535_calls;
}
NOINLINE int32_t expressions_66254535_entry(int32_t x) {
  int32_t r = abs(expressions_66254535_next(x)) <= 5;
  int32_t t = r * 8;
  int32_t t2 = t + expressions_66254535_calls;
  return t2;
}
NOINLINE int32_t expressions_66254535(int32_t x) {
  int32_t outcome = expressions_66254535_entry(x);
  expressions_66254535_calls = 0;
  return outcome;
}
static const uint64_t expressions_66254535_inputs[] = {
    9, 0, -1,
    1, 0, 5,
    9, 0, 2,
    9, 0, 0,
    9, 0, -6,
    9, 0, -5,
    9, 0, 1,
    9, 0, -2,
    1, 0, 6,
    9, 0, -3,
    9, 0, 4,
    9, 0, -4,
};
#endif

#if defined ALL
// From the sketch call_under_magnitude.
int32_t expressions_70742353_calls;
static NOINLINE int32_t expressions_70742353_next(int32_t v) {
  expressions_70742353_calls++;
  return v + expressions_70742353_calls;
}
NOINLINE int32_t expressions_70742353_entry(int32_t x) {
  int32_t r = abs(expressions_70742353_next(x)) <= 3;
  return r * 8 + expressions_70742353_calls;
}
NOINLINE int32_t expressions_70742353(int32_t x) {
  int32_t outcome = expressions_70742353_entry(x);
  expressions_70742353_calls = 0;
  return outcome;
}
static const uint64_t expressions_70742353_inputs[] = {
    9, 0, 2,
    1, 0, -5,
    9, 0, 0,
    9, 0, 1,
    1, 0, -6,
    9, 0, -1,
    1, 0, 3,
    9, 0, -2,
    1, 0, 4,
    9, 0, -3,
    1, 0, 6,
    1, 0, -7,
};
#endif

#if defined ALL
// From the sketch character_of_constant_string.
NOINLINE int64_t expressions_78032280(int32_t x) {
  const uint8_t s[8] = {97, 98, 126, 100};
  return s[3] + x % 2;
}
static const uint64_t expressions_78032280_inputs[] = {
    101, 0, 3,
    100, 0, 0x534437ea,
    99, 0, -3,
    100, 0, 0xffffffff80000000,
    101, 0, 0x7fffffff,
    100, 0, 0,
    100, 0, 0xffffffffe79006e0,
    99, 0, -1,
    101, 0, 99,
    100, 0, 0x7ffffffe,
    100, 0, 2,
    101, 0, 101,
};
#endif

#if defined ALL
// From the sketch choice_is_distance.
NOINLINE int64_t expressions_16865630(int32_t x, int32_t y, int32_t z) {
  int32_t t = 0;
  if (x - y < 0) {
    t = x - y;
  } else {
    t = z - x;
  }
  return t;
}
static const uint64_t expressions_16865630_inputs[] = {
    0x7ffffff8, 0, 7, 2, 0x7fffffff,
    -2, 0, -1, 1, 2,
    -1, 0, 0, -1, -1,
    1, 0, -3, -3, -2,
    0xffffffff8da8ac66, 0, 0xfffffffff257539a, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, 0x7fffffff, 0, 0x7fffffff,
    -3, 0, 2, 5, 0xffffffff80000001,
    -1, 0, 1, 2, 1,
    0xffffffff80000000, 0, 0xffffffff80000000, 0, -1,
    0xffffffffa707a14f, 0, 0x7ffffffe, 0x7ffffffe, 0x2707a14d,
    6, 0, 0, 0xfffffffffc5987e4, 6,
    0x7ffffffb, 0, 4, 3, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch choice_is_distance.
NOINLINE int64_t expressions_20279531(int32_t x, int32_t y, int32_t z) {
  int32_t t = x - y;
  int32_t t2 = t < 0;
  int32_t t3 = 0;
  if (t2) {
    t3 = t;
  } else {
    int32_t t4 = y - x;
    t3 = t4;
  }
  return t3;
}
static const uint64_t expressions_20279531_inputs[] = {
    0xffffffffd7c42b88, 0, 0, 0xffffffffd7c42b88, 0x7ffffffe,
    0, 0, 0x7ffffffe, 0x7ffffffe, 0x7fffffff,
    -1, 0, 0xffffffff80000002, 0xffffffff80000001, 0x7fffffff,
    -3, 0, 3, 0, 0xffffffffd7c42b89,
    0xffffffff80000000, 0, 0xffffffff80000000, 0, 0xffffffffd7c42b89,
    -1, 0, 0, 1, 0x7fffffff,
    0xffffffff80000002, 0, 0xffffffff80000001, -1, 0,
    -9, 0, -1, 8, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, 0xffffffff80000000, -1,
    -1, 0, 0x283bd478, 0x283bd477, 0xffffffffd7c42b89,
    0xffffffff80000001, 0, 0x283bd476, 0xffffffffa83bd477, 0x7fffffff,
    0, 0, 0, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch choice_is_distance.
NOINLINE int64_t expressions_30835428(int32_t x, int32_t y, int32_t z) {
  return x - y != 2 ? x - y : y - x;
}
static const uint64_t expressions_30835428_inputs[] = {
    0xffffffff80000008, 0, 7, 0x7fffffff, 2,
    0x7ffffffc, 0, 0x7ffffffe, 2, 0xffffffff80000000,
    0, 0, -1, -1, 9,
    3, 0, 0xffffffffde4b881c, 0xffffffffde4b8819, 2,
    0xffffffff80000000, 0, 0xffffffff80000000, 0, 0xffffffff80000000,
    -1, 0, 0, 1, 2,
    0xffffffffde4b876d, 0, 0xffffffffde4b881c, 175, 2,
    0x7fffffff, 0, 0x7fffffff, 0, 9,
    1, 0, 0x282bdfdd, 0x282bdfdc, 2,
    -2, 0, 9, 7, 0xffffffff80000001,
    0x3e6d975d, 0, 7, 0xffffffffc19268aa, 0xffffffffc19268aa,
    0, 0, 0x7fffffff, 0x7fffffff, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch choice_is_distance.
NOINLINE int64_t expressions_45266888(int32_t x, int32_t y, int32_t z) {
  return x - y <= 0 ? x - y : y - z;
}
static const uint64_t expressions_45266888_inputs[] = {
    0xfffffffffffdffff, 0, 1, -65537, 65536,
    0xffffffff80010002, 0, 65537, 0x7fffffff, 0xffffffff80000001,
    0x57501dd5, 0, 0x7fffffff, 0x7ffffffe, 0x28afe229,
    -1, 0, -1, 0, 0x7ffffffe,
    2, 0, -3, 0xffffffff80000004, 0xffffffff80000002,
    0, 0, 65536, 65536, 0,
    -1, 0, 0, -1, 0,
    1, 0, 0x7fff0001, 65537, 65536,
    0xffffffff80000001, 0, 0xffffffff80000001, 0, 0x7ffffffe,
    0xffffffff80000002, 0, 1, 0, 0x7ffffffe,
    0xffffffffac018562, 0, 0xffffffffac028562, 65536, 0xffffffff80000001,
    0x7fffffff, 0, 0, -1, 0xffffffff80000000,
};
#endif

// From the sketch choice_is_distance.
NOINLINE int64_t expressions_94270417(uint64_t x, uint64_t y, uint64_t z) {
  return x - y == 0 ? x - y : y - x;
}
static const uint64_t expressions_94270417_inputs[] = {
    -5, 0, 3, -2, 0xd2d120d9a5cb7764,
    0, 0, 1, 1, 5,
    -1, 0, 4, 3, 0x2ffca71e44e9aee2,
    3, 0, -1, 2, -1,
    1, 0, 0, 1, 0xdc30a00f1f5787be,
    0x8000000000000000, 0, 0, 0x8000000000000000, 1,
    -6, 0, 3, -3, -3,
    0x36161fa4965c1d4a, 0, 0xe4f4f02db4d1f15d, 0x1b0b0fd24b2e0ea7, 0x1b0b0fd24b2e0ea8,
    0x7fffffffffffffff, 0, 0, 0x7fffffffffffffff, 4,
    0, 0, 0, 0, 0,
    7, 0, -4, 3, 0x2ffca71e44e9aee2,
    1, 0, -1, 0, -1,
};

#if defined ALL
// From the sketch choice_is_extreme.
NOINLINE int64_t expressions_34460462(int8_t x, int8_t y, int8_t z) {
  return x < y ? x : z;
}
static const uint64_t expressions_34460462_inputs[] = {
    -6, 0, -6, -6, -6,
    -5, 0, -5, 6, -6,
    3, 0, 127, -5, 3,
    126, 0, 126, 119, 126,
    -128, 0, 1, 1, -128,
    -7, 0, 9, 8, -7,
    -6, 0, 0, -6, -6,
    -128, 0, -128, -6, -127,
    1, 0, 1, 9, -6,
    -6, 0, -3, -7, -6,
    127, 0, -6, -6, 127,
    -120, 0, -120, -119, -6,
};
#endif

#if defined ALL
// From the sketch choice_is_extreme.
NOINLINE int64_t expressions_34650928(uint16_t x, uint16_t y, uint16_t z) {
  return x > y ? (int16_t)y : (int16_t)x;
}
static const uint64_t expressions_34650928_inputs[] = {
    12, 0, 12, 12, 12,
    11, 0, 65534, 11, 12,
    -3, 0, 65533, 65534, 65524,
    0, 0, 0, 0, 12,
    13, 0, 13, 65525, 2,
    -2, 0, 65535, 65534, 5,
    32767, 0, 32767, 32767, 13,
    -32768, 0, 65524, 32768, 6,
    10, 0, 32768, 10, 12,
    0, 0, 0, 12, 11,
    -17637, 0, 47900, 47899, 32767,
    0, 0, 65535, 0, 12,
};
#endif

#if defined ALL
// From the sketch choice_is_extreme.
NOINLINE int64_t expressions_49914853(uint8_t x, uint8_t y, uint8_t z) {
  return x != y ? x : y;
}
static const uint64_t expressions_49914853_inputs[] = {
    17, 0, 17, 17, 17,
    0, 0, 0, 16, 112,
    166, 0, 166, 128, 127,
    1, 0, 1, 240, 15,
    127, 0, 127, 163, 17,
    16, 0, 16, 15, 17,
    0, 0, 0, 1, 148,
    254, 0, 254, 255, 255,
    239, 0, 239, 239, 3,
    15, 0, 15, 0, 15,
    255, 0, 255, 16, 131,
    16, 0, 16, 16, 4,
};
#endif

#if defined ALL
// From the sketch choice_is_extreme.
NOINLINE int64_t expressions_75701386(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = 0;
  if (x > y) {
    t = y;
  } else {
    t = x;
  }
  return t;
}
static const uint64_t expressions_75701386_inputs[] = {
    245, 0, 245, 245, 244,
    0x44d0a17c, 0, 0xffffff0b, 0x44d0a17c, 0xffffff0a,
    0, 0, 0, 0, 245,
    1, 0, 1, 0xffffffff, 0xffffffff,
    0x80000000, 0, 0x80000000, 0x80000001, 246,
    0xffffff0c, 0, 0xffffffff, 0xffffff0c, 0,
    0x7fffffff, 0, 0x7fffffff, 0x7fffffff, 9,
    0xd94e76c9, 0, 0xd94e76ca, 0xd94e76c9, 0,
    0, 0, 0, 1, 0xffffffff,
    2, 0, 2, 0xffffff0b, 5,
    0, 0, 0, 0xffffffff, 1,
    0xffffffff, 0, 0xffffffff, 0xffffffff, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch choice_is_extreme.
NOINLINE int64_t expressions_98604073(int8_t x, int8_t y, int8_t z) {
  return x != y ? x : y;
}
static const uint64_t expressions_98604073_inputs[] = {
    15, 0, 15, 16, 15,
    0, 0, 0, 9, -15,
    127, 0, 127, 127, 15,
    14, 0, 14, -2, -81,
    -1, 0, -1, 1, 5,
    -118, 0, -118, -128, 127,
    26, 0, 26, 0, 15,
    15, 0, 15, -15, 16,
    16, 0, 16, 103, 14,
    16, 0, 16, 15, 15,
    -128, 0, -128, 14, 15,
    15, 0, 15, -128, 127,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_28669959(int64_t x, int64_t y) {
  return x <= 0 ? x : -x;
}
static const uint64_t expressions_28669959_inputs[] = {
    0x8000000000000001, 0, 0x7fffffffffffffff, -2,
    -1, 0, 1, 0x7fffffffffffffff,
    0x8000000000000000, 0, 0x8000000000000000, 0,
    0xea070e73cf49215a, 0, 0x15f8f18c30b6dea6, 1,
    0, 0, 0, 6,
    -1, 0, -1, -3,
    -3, 0, -3, -4,
    0xddfbe642b5055764, 0, 0xddfbe642b5055764, 1,
    0x94f014fd05cad7d7, 0, 0x6b0feb02fa352829, -1,
    0x8000000000000001, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    -6, 0, 6, 0x7fffffffffffffff,
    -1, 0, 1, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_36110856(int16_t x, int16_t y) {
  return x == 0 ? -y : x;
}
static const uint64_t expressions_36110856_inputs[] = {
    -1, 0, 0, 1,
    9, 0, 9, 8,
    -32768, 0, -32768, -32767,
    1, 0, 1, -32768,
    32768, 0, 0, -32768,
    0, 0, 0, 0,
    -3, 0, 0, 3,
    -8, 0, 0, 8,
    -1, 0, -1, 6,
    1, 0, 0, -1,
    32765, 0, 0, -32765,
    -32767, 0, -32767, -1,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_4689859(int16_t x, int16_t y) {
  return x == 5 ? -x : x;
}
static const uint64_t expressions_4689859_inputs[] = {
    -5, 0, 5, 7,
    -31434, 0, -31434, 1,
    2, 0, 2, 6,
    32767, 0, 32767, 2,
    0, 0, 0, -10623,
    -1, 0, -1, 161,
    1, 0, 1, 3,
    -159, 0, -159, -32768,
    -32768, 0, -32768, -32767,
    6, 0, 6, 5,
    32766, 0, 32766, 32767,
    -3, 0, -3, -20406,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_5148413(uint64_t x, uint64_t y) {
  int32_t t = x == 0;
  uint64_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    uint64_t t3 = -y;
    t2 = t3;
  }
  return t2;
}
static const uint64_t expressions_5148413_inputs[] = {
    -6, 0, 1, 6,
    2, 0, 0x905a0000b366a0fa, -2,
    0, 0, 0, -1,
    1, 0, -1, -1,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x8000000000000001,
    0xf8dd3cc0b1331855, 0, 0x7430edcfde82e5a9, 0x722c33f4ecce7ab,
    0x8000000000000000, 0, 0x8000000000000001, 0x8000000000000000,
    0, 0, 4, 0,
    -1, 0, 1, 1,
    0x72fb54dd0ee343e1, 0, 1, 0x8d04ab22f11cbc1f,
    0x8000000000000001, 0, -1, 0x7fffffffffffffff,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_74023858(int32_t x, int32_t y) {
  int32_t t = x == 5;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    int32_t t3 = -x;
    t2 = t3;
  }
  return t2;
}
static const uint64_t expressions_74023858_inputs[] = {
    0, 0, 0, 1,
    0xffffffff80000001, 0, 0x7fffffff, -1,
    -2, 0, 2, 2,
    5, 0, 5, 4,
    0x484c8148, 0, 0xffffffffb7b37eb8, -1,
    1, 0, -1, 0,
    -1, 0, 1, 0xffffffff80000000,
    0x7fffffff, 0, 0xffffffff80000001, 4,
    9, 0, -9, 6,
    -6, 0, 6, 6,
    -4, 0, 4, 1,
    0xffffffff80000002, 0, 0x7ffffffe, 6,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_78634532(int16_t x, int16_t y) {
  return x == -1 ? -x : x;
}
static const uint64_t expressions_78634532_inputs[] = {
    1, 0, -1, 0,
    9, 0, 9, 8,
    -32768, 0, -32768, -32767,
    0, 0, 0, -32768,
    -32767, 0, -32767, -2,
    -2, 0, -2, -2,
    32766, 0, 32766, 32765,
    32767, 0, 32767, -2,
    1, 0, 1, -1,
    1, 0, -1, 8,
    0, 0, 0, 6,
    -1678, 0, -1678, 8400,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_78811691(uint32_t x, uint32_t y) {
  return x == 0 ? -x : x;
}
static const uint64_t expressions_78811691_inputs[] = {
    0, 0, 0, 1,
    9, 0, 9, 8,
    1, 0, 1, 0xffffffff,
    0x80000000, 0, 0x80000000, 1,
    0xffffffff, 0, 0xffffffff, 6,
    0xf97296e6, 0, 0xf97296e6, 0x20d0f5ed,
    0xafa3b4d7, 0, 0xafa3b4d7, 0,
    2, 0, 2, 1,
    1, 0, 1, 0,
    0, 0, 0, 8,
    9, 0, 9, 7,
    0, 0, 0, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_94161182(int16_t x, int16_t y) {
  return x == 1 ? -x : x;
}
static const uint64_t expressions_94161182_inputs[] = {
    -1, 0, 1, -2,
    -31434, 0, -31434, 1,
    2, 0, 2, 2,
    9, 0, 9, -1,
    0, 0, 0, -10623,
    -3, 0, -3, -20406,
    -1, 0, -1, -32768,
    32767, 0, 32767, 2,
    -32768, 0, -32768, -32767,
    -1, 0, -1, 3,
    32766, 0, 32766, 32767,
    -17276, 0, -17276, 1,
};
#endif

#if defined ALL
// From the sketch choice_is_magnitude.
NOINLINE int64_t expressions_96394001(int32_t x, int32_t y) {
  int32_t t = x == 0;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    int32_t t3 = -x;
    t2 = t3;
  }
  return t2;
}
static const uint64_t expressions_96394001_inputs[] = {
    0x7fffffff, 0, 0xffffffff80000001, 0xffffffff80000000,
    0xffffffffb7b37eb8, 0, 0x484c8148, 0x7fffffff,
    0, 0, 0, 0x7ffffffe,
    -1, 0, 1, 0,
    1, 0, -1, 0xffffffffb7b37eb8,
    -7, 0, 7, 0x7ffffffe,
    0x484c8148, 0, 0xffffffffb7b37eb8, 0xffffffff80000000,
    0x484c8147, 0, 0xffffffffb7b37eb9, 0,
    0xffffffff80000001, 0, 0x7fffffff, 0xffffffffb7b37eb8,
    0, 0, 0, 2,
    0x7fffffff, 0, 0xffffffff80000001, 0x7fffffff,
    -6, 0, 6, 0xffffffffb7b37eb7,
};
#endif

#if defined ALL
// From the sketch choice_near_constant.
NOINLINE int64_t expressions_23649769(uint16_t x) {
  return x > 0 ? x : 1;
}
static const uint64_t expressions_23649769_inputs[] = {
    1, 0, 0,
    9, 0, 9,
    1, 0, 1,
    2, 0, 2,
    65534, 0, 65534,
    65535, 0, 65535,
    32767, 0, 32767,
    32768, 0, 32768,
    65531, 0, 65531,
    3, 0, 3,
    2045, 0, 2045,
    4803, 0, 4803,
};
#endif

#if defined ALL
// From the sketch choice_near_constant.
NOINLINE int64_t expressions_69994067(int16_t x) {
  int32_t t = x != -0x7fff;
  int32_t t2 = 0;
  if (t) {
    t2 = -0x7fff;
  } else {
    t2 = x;
  }
  return t2;
}
static const uint64_t expressions_69994067_inputs[] = {
    -32767, 0, 32767,
    -32767, 0, -32767,
    -32767, 0, -32768,
    -32767, 0, 0,
    -32767, 0, -8334,
    -32767, 0, 18739,
    -32767, 0, 490,
    -32767, 0, 1,
    -32767, 0, -1,
    -32767, 0, -32766,
    -32767, 0, -8015,
    -32767, 0, -257,
};
#endif

#if defined ALL
// From the sketch choice_of_negative_magnitude.
NOINLINE int64_t expressions_42695187(int32_t x) {
  int32_t r = (int16_t)x < 0 ? x : -x;
  return r + (x == INT32_MIN);
}
static const uint64_t expressions_42695187_inputs[] = {
    -1, 0, 1,
    0, 0, 0,
    0x7fffffff, 0, 0x7fffffff,
    0x7fffffff, 0, 0xffffffff80000001,
    -1, 0, -1,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_39585487(uint64_t x) {
  return ((x >> 3) & 3) ? 8 : 0;
}
static const uint64_t expressions_39585487_inputs[] = {
    8, 0, 8,
    0, 0, 0,
    8, 0, -1,
    8, 0, 0x81dddcf7928fd312,
    8, 0, 11,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    8, 0, 0x7fffffffffffffff,
    8, 0, 0xe0c263727b277df3,
    0, 0, 2,
    0, 0, 4,
    0, 0, 0x8000000000,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_44954304(uint64_t x) {
  return ((x >> 3) & 1) ? 8 : 0;
}
static const uint64_t expressions_44954304_inputs[] = {
    0, 0, 1,
    8, 0, -3,
    8, 0, 9,
    0, 0, 0x8000000000,
    8, 0, 0xecbd5eb324f8d9be,
    8, 0, -1,
    0, 0, 0,
    0, 0, 0x8000000000000000,
    0, 0, 7,
    0, 0, 4,
    8, 0, -8,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_6790987(uint64_t x) {
  return ((x >> 3) & 1) ? 8 : 1;
}
static const uint64_t expressions_6790987_inputs[] = {
    1, 0, 0x272b30b7e376c57,
    8, 0, 8,
    1, 0, 1,
    8, 0, -1,
    1, 0, 0x8000000000000000,
    8, 0, 0x7fffffffffffffff,
    8, 0, -2,
    8, 0, -7,
    1, 0, 0,
    1, 0, 2,
    1, 0, 16,
    1, 0, 7,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_77627737(uint64_t x) {
  return ((x >> 3) & 1) ? 24 : 0;
}
static const uint64_t expressions_77627737_inputs[] = {
    0, 0, 1,
    24, 0, -3,
    24, 0, 9,
    0, 0, 0x8000000000,
    24, 0, 0xecbd5eb324f8d9be,
    24, 0, -1,
    0, 0, 0,
    0, 0, 0x8000000000000000,
    0, 0, 7,
    0, 0, 4,
    24, 0, -8,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_83273205(uint64_t x) {
  return ((x >> 3) & 2) ? 8 : 0;
}
static const uint64_t expressions_83273205_inputs[] = {
    0, 0, 2,
    8, 0, -1,
    0, 0, 9,
    0, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, 1,
    8, 0, 0x7fffffffffffffff,
    8, 0, -2,
    8, 0, -9,
    0, 0, 8,
    0, 0, 4,
    0, 0, 0x8000000000,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint64_t expressions_84440058(uint64_t x) {
  return ((x >> 3) & 1) ? 16 : 0;
}
static const uint64_t expressions_84440058_inputs[] = {
    0, 0, 1,
    16, 0, -3,
    16, 0, 9,
    0, 0, 16,
    16, 0, 0xecbd5eb324f8d9be,
    16, 0, -1,
    0, 0, 0,
    0, 0, 0x8000000000000000,
    0, 0, 7,
    0, 0, 4,
    16, 0, -8,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_shifted_bit.
NOINLINE uint32_t expressions_85855574(uint32_t x) {
  int32_t t = 0;
  if ((int32_t)(x >> 3) & 1) {
    t = 8;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t expressions_85855574_inputs[] = {
    0, 0, 1,
    8, 0, 0xfffffffd,
    8, 0, 8,
    0, 0, 0x80000000,
    0, 0, 0,
    8, 0, 0xfffffffe,
    0, 0, 5,
    8, 0, 0xffffffff,
    0, 0, 2,
    0, 0, 256,
    8, 0, 0x64f4d65f,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_14189633(int16_t x) {
  return (uint16_t)x < 0 ? (int16_t)-0x8000 : 0;
}
static const uint64_t expressions_14189633_inputs[] = {
    0, 0, 32766,
    0, 0, 1,
    0, 0, 0,
    0, 0, -32768,
    0, 0, 32767,
    0, 0, -32767,
    0, 0, 5,
    0, 0, -2,
    0, 0, -1,
    0, 0, 46,
    0, 0, 45,
    0, 0, -3,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_16393823(int16_t x) {
  return x < 0 ? 0x8000 : 0;
}
static const uint64_t expressions_16393823_inputs[] = {
    0, 0, 2,
    32768, 0, -32768,
    0, 0, 0,
    0, 0, 1,
    32768, 0, -1,
    0, 0, 32767,
    32768, 0, -32767,
    0, 0, 5,
    32768, 0, -2,
    0, 0, 46,
    0, 0, 47,
    32768, 0, -3,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_31433479(int16_t x) {
  return x < 9 ? (int16_t)-0x8000 : 0;
}
static const uint64_t expressions_31433479_inputs[] = {
    -32768, 0, -63,
    0, 0, 45,
    -32768, 0, 0,
    0, 0, 10,
    0, 0, 32767,
    -32768, 0, -32768,
    -32768, 0, 5,
    -32768, 0, -2,
    -32768, 0, 1,
    -32768, 0, -1,
    0, 0, 9,
    -32768, 0, 8,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_33346824(int16_t x) {
  return (int8_t)x < 0 ? (int16_t)-0x8000 : 0;
}
static const uint64_t expressions_33346824_inputs[] = {
    -32768, 0, 32766,
    0, 0, -32768,
    -32768, 0, 32767,
    0, 0, -32767,
    0, 0, 5,
    0, 0, -28926,
    0, 0, 1,
    0, 0, 0,
    -32768, 0, -3,
    -32768, 0, -1,
    0, 0, 46,
    0, 0, 45,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_34409587(int8_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    int8_t t3 = (int8_t)-128;
    t2 = t3;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_34409587_inputs[] = {
    -128, 0, -127,
    0, 0, 127,
    0, 0, 0,
    -128, 0, -1,
    0, 0, 1,
    0, 0, 6,
    -128, 0, -2,
    -128, 0, -128,
    0, 0, 9,
    0, 0, 126,
    -128, 0, -114,
    -128, 0, -85,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_45055612(int64_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    t2 = 64;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_45055612_inputs[] = {
    0, 0, 63,
    64, 0, -2,
    0, 0, 0,
    64, 0, -1,
    0, 0, 1,
    0, 0, 0x569e1a78d268484e,
    64, 0, -3,
    64, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 64,
    0, 0, 0x7ffff0000,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_6481157(int16_t x) {
  return x < -3 ? (int16_t)-0x8000 : 0;
}
static const uint64_t expressions_6481157_inputs[] = {
    -32768, 0, -32767,
    0, 0, 32766,
    0, 0, 0,
    0, 0, -2,
    0, 0, -1,
    0, 0, 32767,
    -32768, 0, -32768,
    0, 0, 5,
    0, 0, -3,
    0, 0, 1,
    -32768, 0, -4,
    0, 0, 46,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_67006437(int64_t x) {
  int32_t t = x < 0;
  int64_t t2 = 0;
  if (t) {
    t2 = INT64_MIN;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_67006437_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, 0x53f8e078f3166d98,
    0x8000000000000000, 0, -1,
    0, 0, 1,
    0x8000000000000000, 0, 0xfffffff800010000,
    0, 0, 0x7fffeffff,
    0, 0, 0x7fffffffffffffff,
    0x8000000000000000, 0, 0x8000000000000001,
    0, 0, 2,
    0, 0, 0x7ffff0000,
    0, 0, 0x184f14b1de33f846,
};
#endif

// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_67995114(int64_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    t2 = -64;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_67995114_inputs[] = {
    -64, 0, -64,
    0, 0, 0,
    0, 0, 0x53f8e078f3166d98,
    -64, 0, -1,
    0, 0, 1,
    0, 0, 0x7fffeffff,
    0, 0, 0x7fffffffffffffff,
    -64, 0, 0x8000000000000000,
    -64, 0, 0x8000000000000001,
    0, 0, 2,
    0, 0, 0x7ffff0000,
    -64, 0, 0xfffffff800010000,
};

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_72317106(int64_t x) {
  int32_t t = x < 1;
  int64_t t2 = 0;
  if (t) {
    t2 = INT64_MIN;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_72317106_inputs[] = {
    0x8000000000000000, 0, -3,
    0, 0, 7,
    0, 0, 1,
    0x8000000000000000, 0, 0,
    0, 0, 2,
    0x8000000000000000, 0, 0x8000000000000000,
    0x8000000000000000, 0, 0xed5f6b176e93dc9a,
    0, 0, 0x7fffffffffffffff,
    0x8000000000000000, 0, -1,
    0, 0, 6,
    0x8000000000000000, 0, 0xca4ea8cd74ac7939,
    0, 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_8574563(int64_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    t2 = 128;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_8574563_inputs[] = {
    0, 0, 127,
    128, 0, -2,
    0, 0, 0,
    128, 0, -1,
    0, 0, 1,
    0, 0, 0x569e1a78d268484e,
    128, 0, -3,
    128, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 128,
    0, 0, 0x7ffff0000,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_91683870(int64_t x) {
  int64_t t = (int64_t)x;
  int32_t t2 = t < 0;
  int64_t t3 = 0;
  if (t2) {
    t3 = INT64_MIN;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t expressions_91683870_inputs[] = {
    0, 0, 0,
    0x8000000000000000, 0, -1,
    0, 0, 12,
    0x8000000000000000, 0, -2,
    0, 0, 1,
    0, 0, 0x7fffffffffffffff,
    0x8000000000000000, 0, -3,
    0, 0, 9,
    0x8000000000000000, 0, 0x8000000000000000,
    0, 0, 0x569e1a78d268484e,
    0, 0, 0x7ffffffffffffffe,
    0x8000000000000000, 0, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch choice_of_sign_bit.
NOINLINE int64_t expressions_98870801(int16_t x) {
  return x < 0 ? (int16_t)-0x8000 : 1;
}
static const uint64_t expressions_98870801_inputs[] = {
    -32768, 0, -32768,
    1, 0, 3,
    1, 0, 1,
    1, 0, 0,
    -32768, 0, -1,
    1, 0, 32767,
    -32768, 0, -32767,
    1, 0, 2,
    -32768, 0, -2,
    1, 0, 45,
    1, 0, 5,
    1, 0, 46,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_39441862(int64_t x) {
  return (x & 128) == 0 ? 128ll : 0;
}
static const uint64_t expressions_39441862_inputs[] = {
    128, 0, 127,
    0, 0, 0x7fffffffffffffff,
    0, 0, -1,
    128, 0, 0,
    0, 0, -2,
    128, 0, 0x3ffffffe000000,
    128, 0, 0x8000000000000001,
    128, 0, 0x8000000000000000,
    128, 0, 1,
    128, 0, 16511,
    128, 0, 16385,
    0, 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_49240298(uint16_t x) {
  return (x & 384) != 0 ? (int8_t)-128 : 0;
}
static const uint64_t expressions_49240298_inputs[] = {
    -128, 0, 384,
    0, 0, 1,
    0, 0, 0,
    0, 0, 49152,
    -128, 0, 30509,
    -128, 0, 32767,
    0, 0, 32768,
    -128, 0, 65535,
    -128, 0, 49151,
    0, 0, 2,
    -128, 0, 128,
    -128, 0, 65534,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_52903369(uint16_t x) {
  return (x & 6) != 0 ? 6ll : 0;
}
static const uint64_t expressions_52903369_inputs[] = {
    6, 0, 32767,
    0, 0, 0,
    6, 0, 6,
    0, 0, 65529,
    6, 0, 7,
    6, 0, 65534,
    0, 0, 1,
    6, 0, 65535,
    0, 0, 32768,
    6, 0, 5,
    6, 0, 65530,
    0, 0, 65472,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_60924887(uint32_t x) {
  uint32_t t = 0;
  if ((x & 128) != 0) {
    t = 128u;
  } else {
    t = 1;
  }
  return t;
}
static const uint64_t expressions_60924887_inputs[] = {
    1, 0, 0xf2484b27,
    128, 0, 0xffffffff,
    1, 0, 0x51143265,
    1, 0, 0,
    128, 0, 0x7fffffff,
    128, 0, 128,
    1, 0, 0xe762703c,
    1, 0, 1,
    128, 0, 0x5946beef,
    1, 0, 3,
    1, 0, 2,
    1, 0, 9,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_66716112(int16_t x) {
  int32_t t = 0;
  if ((x & 2) != 2) {
    t = (int16_t)2;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t expressions_66716112_inputs[] = {
    2, 0, 5,
    0, 0, 32767,
    0, 0, -24297,
    0, 0, 32766,
    0, 0, -1,
    2, 0, -32768,
    2, 0, 0,
    0, 0, -4930,
    2, 0, 1,
    2, 0, 15772,
    2, 0, 9,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_85995969(int32_t x) {
  return (x & 128) != 0 ? 4 : 0;
}
static const uint64_t expressions_85995969_inputs[] = {
    4, 0, -1,
    0, 0, 0xffffffff80000001,
    0, 0, 127,
    0, 0, 4,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    4, 0, 0x7fffffff,
    0, 0, 0xffffffffdc707140,
    0, 0, 0,
    4, 0, 16383,
    0, 0, 2,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch choice_of_tested_bit.
NOINLINE int64_t expressions_90726259(int32_t x) {
  return (x & 128) != 0 ? 128 : 0;
}
static const uint64_t expressions_90726259_inputs[] = {
    0, 0, 16511,
    128, 0, 128,
    0, 0, 1,
    0, 0, 0,
    128, 0, 0x7fffffff,
    0, 0, -16384,
    128, 0, -1,
    0, 0, 0xffffffff80000000,
    128, 0, -16511,
    128, 0, 0xfffdf,
    0, 0, 4,
    0, 0, 16384,
};
#endif

#if defined ALL
// From the sketch choice_of_truths.
NOINLINE int32_t expressions_15179413(uint64_t x, uint64_t y, uint64_t z) {
  return x ? 0 : 1;
}
static const uint64_t expressions_15179413_inputs[] = {
    0, 0, 1, 0x7fffffffffffffff, -1,
    1, 0, 0, 1, 1,
    0, 0, 0xfffffffe, 1, -1,
    0, 0, 0x91f02d3cbd36ceec, 1, 0,
    0, 0, -1, 0, 2,
    0, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe, -1,
    0, 0, 3, 0, 0,
    1, 0, 0, 0x72c84a6419b1c0b7, 0,
    1, 0, 0, -1, -1,
    0, 0, 1, 0x7fffffffffffffff, 0xffffffff,
    0, 0, 1, 0, 1,
    0, 0, 1, 8, 1,
};
#endif

// From the sketch choice_of_truths.
NOINLINE int32_t expressions_34890380(uint64_t x, uint64_t y, uint64_t z) {
  return x ? 0 : (y >= z);
}
static const uint64_t expressions_34890380_inputs[] = {
    1, 0, 0, 1, 1,
    0, 0, 0, 0, -1,
    0, 0, 0, 0x7fffffff, 0x7fffffffffffffff,
    0, 0, 0xffffffffe0000000, 5, 0,
    1, 0, 0, 0x80000000, 1,
    0, 0, 1, 2, 0xffffffffe0000001,
    0, 0, 0xffffffffe0000001, 0xffffffffe0000000, 1,
    0, 0, 6, 0, 2,
    0, 0, 0x7fffffffffffffff, 1, 1,
    0, 0, 0x8000000000000000, 0xf61129857f1cfcef, 0,
    0, 0, -1, 0, 0xffffffffdfffffff,
    0, 0, 0, 0, 1,
};

#if defined ALL
// From the sketch choice_of_truths.
NOINLINE int32_t expressions_43354755(uint16_t x, uint16_t y, uint16_t z) {
  return x ? 2 : (y < z);
}
static const uint64_t expressions_43354755_inputs[] = {
    0, 0, 0, 8, 5,
    2, 0, 18363, 3644, 65535,
    0, 0, 0, 65088, 0,
    2, 0, 65534, 9, 54725,
    2, 0, 6, 0, 1,
    2, 0, 65533, 5, 28029,
    2, 0, 32767, 5, 12841,
    2, 0, 1, 5, 8,
    0, 0, 0, 64641, 0,
    2, 0, 4930, 65533, 32767,
    2, 0, 62466, 36342, 36343,
    2, 0, 8, 9, 0,
};
#endif

#if defined ALL
// From the sketch choice_of_truths.
NOINLINE int32_t expressions_85887414(uint16_t x, uint16_t y, uint16_t z) {
  int32_t t = 0;
  if (x >= y) {
    t = 0;
  } else {
    t = 1;
  }
  return t;
}
static const uint64_t expressions_85887414_inputs[] = {
    1, 0, 0, 9, 9,
    0, 0, 10, 10, 9,
    0, 0, 34534, 1, 34533,
    1, 0, 9, 65534, 65534,
    0, 0, 1, 0, 1,
    0, 0, 65534, 65533, 9,
    1, 0, 1, 65535, 65535,
    0, 0, 32768, 2, 2,
    1, 0, 29316, 32767, 9,
    0, 0, 65535, 3, 0,
    0, 0, 65533, 10, 65534,
    1, 0, 10, 11, 1,
};
#endif

#if defined ALL
// From the sketch choice_with_zero.
NOINLINE int64_t expressions_33585879(uint32_t x, uint32_t y) {
  return x == 0 ? x : 0;
}
static const uint64_t expressions_33585879_inputs[] = {
    0, 0, 0xffffffff, 0x67bff940,
    0, 0, 0, 0xffffffff,
    0, 0, 1, 0xfffffffd,
    0, 0, 0xa43843e1, 0,
    0, 0, 0x7fffffff, 1,
    0, 0, 3, 3,
    0, 0, 0xfffffffe, 0,
    0, 0, 2, 6,
    0, 0, 0x80000000, 0x80000000,
    0, 0, 0xffffffff, 0xffffffff,
    0, 0, 0xfffffffe, 0xfffffffd,
    0, 0, 1, 3,
};
#endif

#if defined ALL
// From the sketch choice_with_zero.
NOINLINE int64_t expressions_50700788(uint16_t x, uint16_t y) {
  return x == 0 ? x : y;
}
static const uint64_t expressions_50700788_inputs[] = {
    32768, 0, 34485, 32768,
    0, 0, 0, 55293,
    32767, 0, 1, 32767,
    1, 0, 65534, 1,
    3, 0, 2, 3,
    32766, 0, 32767, 32766,
    65535, 0, 3, 65535,
    1, 0, 65535, 1,
    65380, 0, 65534, 65380,
    0, 0, 156, 0,
    65379, 0, 32767, 65379,
    155, 0, 60662, 155,
};
#endif

#if defined ALL
// From the sketch choice_with_zero.
NOINLINE int64_t expressions_5319543(uint16_t x, uint16_t y) {
  return x == y ? x : 0;
}
static const uint64_t expressions_5319543_inputs[] = {
    0, 0, 34485, 32768,
    32767, 0, 32767, 32767,
    1, 0, 1, 1,
    0, 0, 2, 3,
    0, 0, 0, 55293,
    0, 0, 3, 65535,
    0, 0, 32767, 32766,
    0, 0, 65534, 65380,
    32768, 0, 32768, 32768,
    0, 0, 65535, 1,
    0, 0, 156, 0,
    0, 0, 0, 1,
};
#endif

// From the sketch choice_with_zero.
NOINLINE int64_t expressions_67799374(uint16_t x, uint16_t y) {
  return x == 0 ? x : 1;
}
static const uint64_t expressions_67799374_inputs[] = {
    1, 0, 1, 0,
    0, 0, 0, 3,
    1, 0, 32767, 65534,
    1, 0, 65534, 27638,
    1, 0, 65535, 9,
    1, 0, 8, 156,
    1, 0, 157, 0,
    1, 0, 32768, 65535,
    1, 0, 65533, 1,
    1, 0, 65534, 2,
    0, 0, 0, 0,
    1, 0, 2, 3,
};

#if defined ALL
// From the sketch choice_with_zero.
NOINLINE int64_t expressions_68643323(uint16_t x, uint16_t y) {
  return x == 1 ? x : 0;
}
static const uint64_t expressions_68643323_inputs[] = {
    0, 0, 32767, 65534,
    1, 0, 1, 1,
    0, 0, 0, 9,
    0, 0, 2, 3,
    0, 0, 65534, 27638,
    0, 0, 65535, 65535,
    0, 0, 157, 0,
    0, 0, 32768, 0,
    0, 0, 65533, 65535,
    1, 0, 1, 3,
    0, 0, 65534, 1,
    0, 0, 8, 156,
};
#endif

#if defined ALL
// From the sketch choice_with_zero.
NOINLINE int64_t expressions_81523521(uint16_t x, uint16_t y) {
  return x == 0 ? x : 0;
}
static const uint64_t expressions_81523521_inputs[] = {
    0, 0, 34485, 32768,
    0, 0, 0, 55293,
    0, 0, 1, 13242,
    0, 0, 60662, 155,
    0, 0, 2, 3,
    0, 0, 65535, 1,
    0, 0, 32767, 32766,
    0, 0, 3, 65535,
    0, 0, 65534, 1,
    0, 0, 65534, 65380,
    0, 0, 156, 0,
    0, 0, 32767, 32767,
};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int64_t expressions_2463674(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x * 3;
  uint32_t t2 = x - t;
  uint32_t r = t2;
  return r > 0;
}
static const uint64_t expressions_2463674_inputs[] = {
    0, 0, 0, 0x7fffffff, 0xffffffff,
    1, 0, 0xffffffff, 3, 1,
    1, 0, 6, 3, 7,
    1, 0, 3, 0x1390886, 1,
    0, 0, 0x80000000, 0x7fffffff, 0xffffffff,
    1, 0, 0x800000ac, 0x7fffffff, 0x80000000,
    1, 0, 4, 9, 2,
    1, 0, 2, 175, 2,
    1, 0, 0xfffffffd, 8, 9,
    1, 0, 1, 7, 0xffffffff,
    1, 0, 0x7fffffff, 9, 0,
    1, 0, 173, 0xffffffff, 174,
};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int64_t expressions_65765531(int32_t x, int32_t y, int32_t z) {
  int32_t r = x * 24 - y * 4;
  return r;
}
static const uint64_t expressions_65765531_inputs[] = {
    0xa000000, 0, 0x800000, 0x800000, 0xffffffff80000000,
    -24, 0, -1, 0, 0x7fffffff,
    0x2ffff988, 0, 23, 0xfffffffff4000228, 0x4000000,
    0, 0, 4, 24, 0x4000001,
    0xfffffffffe000244, 0, 24, 0x7fffff, 0x720981f4,
    0xfffffffff5fffffc, 0, 0xffffffffff800000, 0xffffffffff800001, 0x7ffffffe,
    -4024, 0, -167, 4, 0x800000,
    556, 0, 24, 5, 8,
    564, 0, 25, 9, 0xffffffff80000001,
    0xfffffffff0000074, 0, 5, 0x4000001, 1,
    0xbffffcc, 0, 0x7fffff, 7, 0x1000000,
    176, 0, 8, 4, 0x800000,
};
#endif

// From the sketch complement_converted.
NOINLINE int64_t expressions_13980085(uint32_t x) {
  return (int32_t)(int16_t)~(uint32_t)(int16_t)x;
}
static const uint64_t expressions_13980085_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    -1, 0, 0,
    0, 0, 0xffffffff,
    -2, 0, 1,
    1, 0, 0xfffffffe,
    0, 0, 0x7fffffff,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_3357999(uint32_t x) {
  return (int32_t)(int16_t)~(uint64_t)(int32_t)x;
}
static const uint64_t expressions_3357999_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    -1, 0, 0,
    0, 0, 0xffffffff,
    -2, 0, 1,
    1, 0, 0xfffffffe,
    0, 0, 0x7fffffff,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_34425644(uint32_t x) {
  return (int32_t)(int16_t)~(uint32_t)(int32_t)x;
}
static const uint64_t expressions_34425644_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    -1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    -2, 0, 1,
    1, 0, 0xfffffffe,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_36649251(uint32_t x) {
  return (int32_t)(int16_t)~(uint32_t)(uint64_t)x;
}
static const uint64_t expressions_36649251_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    -1, 0, 0,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    0, 0, 0xffffffff,
    -2, 0, 1,
    0, 0, 0x7fffffff,
    1, 0, 0xfffffffe,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_48256662(uint32_t x) {
  return (int32_t)(int16_t)~(uint32_t)(uint8_t)x;
}
static const uint64_t expressions_48256662_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    -1, 0, 0,
    -2, 0, 1,
    -152, 0, 0x90953497,
    -193, 0, 0xffffffc0,
    -256, 0, 0xffffffff,
    -256, 0, 0x7fffffff,
    -210, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
    -7, 0, 6,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_60415247(uint32_t x) {
  return (int32_t)(int16_t)~(uint16_t)(int32_t)x;
}
static const uint64_t expressions_60415247_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    -1, 0, 0,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    0, 0, 0xffffffff,
    -2, 0, 1,
    0, 0, 0x7fffffff,
    1, 0, 0xfffffffe,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_65481533(uint32_t x) {
  return (uint8_t)(int16_t)~(uint32_t)(int32_t)x;
}
static const uint64_t expressions_65481533_inputs[] = {
    190, 0, 65,
    191, 0, 64,
    63, 0, 0xffffffc0,
    94, 0, 0x80318aa1,
    255, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    254, 0, 1,
    1, 0, 0xfffffffe,
    46, 0, 0x6f1bcad1,
    250, 0, 5,
    192, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_71543432(uint32_t x) {
  return (uint64_t)(int16_t)~(uint32_t)(int32_t)x;
}
static const uint64_t expressions_71543432_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    -1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    -2, 0, 1,
    1, 0, 0xfffffffe,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_82166558(uint32_t x) {
  return (int64_t)(int16_t)~(uint32_t)(int32_t)x;
}
static const uint64_t expressions_82166558_inputs[] = {
    -66, 0, 65,
    -65, 0, 64,
    63, 0, 0xffffffc0,
    30046, 0, 0x80318aa1,
    -1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    -2, 0, 1,
    1, 0, 0xfffffffe,
    13614, 0, 0x6f1bcad1,
    -6, 0, 5,
    -64, 0, 63,
};
#endif

#if defined ALL
// From the sketch complement_converted.
NOINLINE int64_t expressions_92607034(int32_t x) {
  return (int32_t)(uint32_t)~(uint32_t)(int32_t)x;
}
static const uint64_t expressions_92607034_inputs[] = {
    -8065, 0, 8064,
    0xffffffff80000000, 0, 0x7fffffff,
    -8066, 0, 8065,
    0x7fffffff, 0, 0xffffffff80000000,
    0x72f3f59f, 0, 0xffffffff8d0c0a60,
    8062, 0, -8063,
    -2, 0, 1,
    -8064, 0, 8063,
    -3, 0, 2,
    0xffffffff85c94b0b, 0, 0x7a36b4f4,
    -4, 0, 3,
    0x7ffffffe, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch complement_of_xor.
NOINLINE int8_t expressions_74293062(int8_t x, int8_t y) {
  int32_t t = ~((x - 1) ^ ~y);
  return t;
}
static const uint64_t expressions_74293062_inputs[] = {
    0, 0, -128, 127,
    2, 0, 1, 2,
    -91, 0, 37, -127,
    1, 0, 2, 0,
    0, 0, -1, -2,
    -1, 0, 0, 0,
    5, 0, -4, -2,
    -2, 0, 2, -1,
    -125, 0, 4, -128,
    -5, 0, -105, 109,
    0, 0, 2, 1,
    122, 0, 127, 4,
};
#endif

#if defined ALL
// From the sketch complement_of_xor.
NOINLINE int8_t expressions_89655420(int8_t x, int8_t y) {
  return ~(-x | y);
}
static const uint64_t expressions_89655420_inputs[] = {
    0, 0, 1, -72,
    12, 0, 16, 3,
    -16, 0, -15, 0,
    1, 0, -128, 126,
    2, 0, 3, -127,
    3, 0, 4, -128,
    -128, 0, -2, 127,
    0, 0, 126, -1,
    112, 0, 127, 15,
    1, 0, 6, 14,
    73, 0, -128, -74,
    0, 0, 15, 14,
};
#endif

#if defined ALL
// From the sketch constant_record_copied.
struct expressions_3017880_Rec {
  uint8_t s;
  uint32_t a : 12;
  int32_t b : 20;
  uint32_t c : 9;
};
static const struct expressions_3017880_Rec expressions_3017880_first = {1, 5u, -1, 0u};
struct expressions_3017880_Rec expressions_3017880_g;
NOINLINE int64_t expressions_3017880_entry(int32_t x) {
  struct expressions_3017880_Rec s;
  memcpy(&s, &expressions_3017880_first, sizeof(struct expressions_3017880_Rec));
  s.c = x;
  expressions_3017880_g = s;
  __asm__ volatile("" ::: "memory");
  return expressions_3017880_g.a * 0xf4240ll + expressions_3017880_g.b * 100 + expressions_3017880_g.c;
}
NOINLINE int64_t expressions_3017880(int32_t x) {
  int64_t outcome = expressions_3017880_entry(x);
  expressions_3017880_g = (struct expressions_3017880_Rec){0};
  return outcome;
}
static const uint64_t expressions_3017880_inputs[] = {
    0x4c4b1b, 0, 0xf423f,
    0x4c4adc, 0, 65536,
    0x4c4c7a, 0, -98,
    0x4c4add, 0, 1,
    0x4c4cdb, 0, -1,
    0x4c4cdb, 0, 0x7fffffff,
    0x4c4adc, 0, 0,
    0x4c4adc, 0, 0xffffffff80000000,
    0x4c4c79, 0, -99,
    0x4c4b3f, 0, 99,
    0x4c4b3e, 0, 98,
    0x4c4ae2, 0, 6,
};
#endif

#if defined ALL
// From the sketch constant_record_copied.
struct expressions_47042184_Rec {
  uint8_t s;
  uint32_t a : 20;
  int32_t b : 20;
  uint32_t c : 16;
};
static const struct expressions_47042184_Rec expressions_47042184_first = {1, 5u, -1, 0u};
struct expressions_47042184_Rec expressions_47042184_g;
NOINLINE int64_t expressions_47042184_entry(int32_t x) {
  struct expressions_47042184_Rec s;
  memcpy(&s, &expressions_47042184_first, sizeof(struct expressions_47042184_Rec));
  expressions_47042184_g = s;
  __asm__ volatile("" ::: "memory");
  return expressions_47042184_g.a * 0xf4240ll + expressions_47042184_g.b * 100 + expressions_47042184_g.c;
}
NOINLINE int64_t expressions_47042184(int32_t x) {
  int64_t outcome = expressions_47042184_entry(x);
  expressions_47042184_g = (struct expressions_47042184_Rec){0};
  return outcome;
}
static const uint64_t expressions_47042184_inputs[] = {
    0x4c4adc, 0, 1,
    0x4c4adc, 0, 5,
    0x4c4adc, 0, 100,
    0x4c4adc, 0, 0xfffffffffff0bdc1,
    0x4c4adc, 0, 0x7fffffff,
    0x4c4adc, 0, 0xffffffff80000000,
    0x4c4adc, 0, 4,
    0x4c4adc, 0, 99,
    0x4c4adc, 0, 0x7ffffffe,
    0x4c4adc, 0, 0xfffffffffaeac84d,
    0x4c4adc, 0, 0xf423f,
    0x4c4adc, 0, 0xffffffffc96b39b2,
};
#endif

#if defined ALL
// From the sketch constants_folded_late.
NOINLINE int64_t expressions_40243466(int32_t x) {
  int8_t a = 7;
  int8_t b = 64;
  return (uint64_t)(a % b) ^ (x & 1);
}
static const uint64_t expressions_40243466_inputs[] = {
    6, 0, -1,
    7, 0, 4,
    6, 0, 127,
    6, 0, 0x7fffffff,
    7, 0, 0xffffffff80000000,
    7, 0, 0xffffffffe59780d8,
    6, 0, 1,
    7, 0, 0,
    6, 0, -63,
    6, 0, 7,
    7, 0, 8,
    7, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch constants_gathered.
NOINLINE int64_t expressions_76484315(int64_t x, int64_t y) {
  int64_t r = (x - -7) + (7 - y);
  return r > x;
}
static const uint64_t expressions_76484315_inputs[] = {
    1, 0, -2, 6,
    0, 0, 9, 0x7fffffffffffffff,
    1, 0, -49, 0,
    1, 0, 0, -1,
    1, 0, 0x8000000000000000, 7,
    0, 0, -8, 0x7ffffffffffffffa,
    1, 0, 48, 0x800000000000003f,
    0, 0, 0x7ffffffffffffff2, 0x7fffffffffffffff,
    1, 0, 6, 1,
    0, 0, -48, 14,
    1, 0, -7, -7,
    1, 0, -11, 0x8000000000000008,
};
#endif

#if defined ALL
// From the sketch constants_gathered.
NOINLINE int64_t expressions_8995140(int32_t x, int32_t y) {
  int32_t r = (int32_t)((uint32_t)x + INT32_MIN) + 0x7fffffff;
  return r / 2;
}
static const uint64_t expressions_8995140_inputs[] = {
    2, 0, 6, 3,
    0x3fffffff, 0, 0xffffffff80000000, 2,
    0, 0, 0, 0x7ffffffe,
    0x3fffffff, 0, 0x7fffffff, 9,
    0, 0, 1, 0xffffffff80000000,
    2, 0, 5, 0x7fffffff,
    0, 0, 2, 0,
    1, 0, 4, 4,
    0x3fffffff, 0, 0xffffffff80000000, 0x7fffffff,
    0x3ffffffe, 0, 0x7ffffffe, 0x6ecf4143,
    0x3fffffff, 0, 0x7fffffff, 6,
    0, 0, 0, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch conversion_into_choice.
NOINLINE int64_t expressions_27833430(uint8_t x, int64_t y, int32_t c) {
  return (uint32_t)(c ? -1 : (int8_t)y);
}
static const uint64_t expressions_27833430_inputs[] = {
    1, 0, 6, 1, 0,
    0xffffffff, 0, 254, 0x8000000000000001, -1,
    0xffffffff, 0, 0, 0x273afc52503bfd00, -2,
    0xffffffff, 0, 1, 1, 0xffffffff80000000,
    0xffffffff, 0, 0, 77, 77,
    0xffffffff, 0, 0, 3, 4,
    0xffffffff, 0, 255, 0x1e65d9784de15e7a, -3,
    0xffffffff, 0, 8, 5, 0x7fffffff,
    0xffffffff, 0, 76, 76, 4,
    0xffffffff, 0, 127, 0x8000000000000000, 5,
    0xffffffff, 0, 254, 77, 76,
    0xffffffff, 0, 66, 0x7fffffffffffffff, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch distance_decides_overlap.
NOINLINE int32_t expressions_73390729(uint8_t *p, uint8_t *p_b, int32_t i, int32_t j) {
  memmove(p + 3, p_b + 3, 12);
  return 0;
}
static const uint64_t expressions_73390729_inputs[] = {
    0x9a3095ce0f31ba10, 114, 1, 3, 6, 0,
    0xa67a2c9b090b5012, 229, 2, 1, 3, 8,
    0x3ac0dc0bfde792a, 178, 1, 2, 1, 6,
    0xc19b6f3f5a823fa1, 47, 3, 1, 2, 4,
    0xb8ffca9ad56809e4, 57, 1, 2, 9, 2,
    0xa06ef4e11ba2d4c4, 165, 2, 3, 6, 2,
    0xcf8cb97fd03b474c, 225, 3, 3, 6, 8,
    0x7fcb23f7a4aa8d16, 19, 3, 3, 1, 4,
    0xbaef3297fdc512ef, 32, 3, 1, 0, 1,
    0x524a1e0b76e8717a, 193, 3, 3, 9, 6,
    0xf4ae36fea4831cdb, 53, 0, 1, 0, 6,
    0x73af3a5f974c0fc1, 73, 0, 2, 6, 0,
};
static const uint64_t expressions_73390729_palette[] = {-2, 254, 0, 7, 2, -155, 84, 3};
static const struct Array expressions_73390729_arrays[] = {{a48_u8, 48, U8, 'a'}, {b48_u8, 48, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch divided_by_shifted.
NOINLINE int64_t expressions_82486421(int64_t x, int32_t n) {
  return x / (8ll << n);
}
static const uint64_t expressions_82486421_inputs[] = {
    16, 0, 2049, 4,
    0, 0, -2, 5,
    0xf4a70232b9ecd276, 0, 0xa5381195cf6693af, 0,
    0x7ffffffffffffff, 0, 0x7ffffffffffffffe, 1,
    1, 0, 63, 2,
    0xfeb7de86a683cee3, 0, 0xd6fbd0d4d079dc4b, 2,
    2, 0, 70, 2,
    4, 0, 70, 1,
    0, 0, 71, 27,
    0, 0, -63, 27,
    0, 0, -9, 27,
    0, 0, 3, 5,
};
#endif

#if defined ALL
// From the sketch divided_by_shifted.
NOINLINE uint64_t expressions_96972207(uint64_t x, int32_t n) {
  return (uint16_t)x % (1ull << n);
}
static const uint64_t expressions_96972207_inputs[] = {
    0, 0, 0, 2,
    1, 0, 1, 27,
    0, 0, 5, 0,
    8, 0, 8, 4,
    3, 0, -1, 2,
    1, 0, 0xe89b70dc7680de89, 2,
    0, 0, 0xfffffffe, 1,
    30, 0, -2, 5,
    0, 0, 0, 27,
    1, 0, 1, 3,
    1, 0, 5, 1,
    0, 0, 0xf1c7356ec2e52e71, 0,
};
#endif

#if defined ALL
// From the sketch divided_by_shifted.
NOINLINE uint64_t expressions_97008694(uint64_t x, int32_t n) {
  uint16_t t = (uint16_t)x;
  uint64_t t2 = 3ull << n;
  uint64_t t3 = t % t2;
  return t3;
}
static const uint64_t expressions_97008694_inputs[] = {
    9, 0, 9, 3,
    0, 0, -1, 0,
    1, 0, 1, 4,
    8, 0, 8, 2,
    0, 0, 0, 5,
    7, 0, -9, 3,
    6, 0, -10, 2,
    3, 0, 0x7fffffffffffffff, 1,
    9, 0, 9, 5,
    25, 0, 0x2928fe25b1f373f9, 5,
    15, 0, -1, 3,
    3, 0, 3, 5,
};
#endif

#if defined ALL
// From the sketch element_addresses_compared.
NOINLINE int64_t expressions_58354267(uint32_t *p, int32_t i, int32_t j) {
  return (int64_t)((a16_u32 + 3) - (p + j));
}
static const uint64_t expressions_58354267_inputs[] = {
    0xdd9e47ff72713adb, 4, 5, 3, 2,
    0xa9afa4e9d1937a5e, 19, 5, 3, -2,
    0x21b5674122ea695, 191, 5, -1, 1,
    0x5621a7a1464a9fb5, 175, 3, 3, -1,
    0x4f976bd91f1e1f12, 209, 4, 3, 0,
    0x1521b0bf6e4bb2ff, 142, 2, 0, 3,
    0x146d381b92cdbc3d, 61, 6, -2, -2,
    0x425e6a45f396f93b, 167, 2, 2, 1,
    0xb4f168ced289401b, 43, 2, 1, 2,
    0xb4b59675afb4bac5, 152, 6, 3, -2,
    0xb4f168ced289401b, 43, 6, 3, -2,
    0xedf6f2a36d59930a, 106, 3, 3, -1,
};
static const uint64_t expressions_58354267_palette[] = {1, 0x19320c5a, 0x2e52de45, 0, 11, 0, 11, 9};
static const struct Array expressions_58354267_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch elements_equal_constants.
struct expressions_5526257_Rec {
  uint32_t w;
  uint8_t c[4];
};
struct expressions_5526257_Rec expressions_5526257_g;
static NOINLINE int32_t expressions_5526257_test(struct expressions_5526257_Rec *p, int32_t i) {
  return p[0].c[i] != 1 || p[0].c[1] != 1;
}
NOINLINE uint32_t expressions_5526257_entry(int32_t i) {
  uint32_t r = 0;
  for (int32_t k = 0; k < 16; k++) {
    expressions_5526257_g.c[0] = k & 1;
    expressions_5526257_g.c[1] = (k >> 1) & 1;
    expressions_5526257_g.c[2] = (k >> 2) & 1;
    expressions_5526257_g.c[3] = k >> 3;
    r = r * 2 + expressions_5526257_test(&expressions_5526257_g, i);
  }
  return r;
}
NOINLINE uint32_t expressions_5526257(int32_t i) {
  uint32_t outcome = expressions_5526257_entry(i);
  expressions_5526257_g = (struct expressions_5526257_Rec){0};
  return outcome;
}
static const uint64_t expressions_5526257_inputs[] = {
    65484, 0, 3,
    52428, 0, 1,
    64764, 0, 2,
};
#endif

#if defined ALL
// From the sketch elements_equal_constants.
struct expressions_55919169_Rec {
  uint32_t w;
  uint8_t c[4];
};
struct expressions_55919169_Rec expressions_55919169_g;
static NOINLINE int32_t expressions_55919169_test(struct expressions_55919169_Rec *p, int32_t i) {
  return p[0].c[0] != 1 || p[0].c[1] != 1;
}
NOINLINE uint32_t expressions_55919169_entry(int32_t i) {
  uint32_t r = 0;
  for (int32_t k = 0; k < 16; k++) {
    expressions_55919169_g.c[0] = k & 1;
    expressions_55919169_g.c[1] = (k >> 1) & 1;
    expressions_55919169_g.c[2] = (k >> 2) & 1;
    expressions_55919169_g.c[3] = k >> 3;
    r = r * 2 + expressions_55919169_test(&expressions_55919169_g, i);
  }
  return r;
}
NOINLINE uint32_t expressions_55919169(int32_t i) {
  uint32_t outcome = expressions_55919169_entry(i);
  expressions_55919169_g = (struct expressions_55919169_Rec){0};
  return outcome;
}
static const uint64_t expressions_55919169_inputs[] = {
    61166, 0, 1,
    61166, 0, 3,
    61166, 0, 2,
};
#endif

#if defined ALL
// From the sketch exclusive_or_spelt_out.
NOINLINE int32_t expressions_11882813(int32_t x, int32_t y, bool p, bool q) {
  int32_t t = 0;
  if (y > 0) {
    t = q != 0;
  } else {
    t = 0;
  }
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = 0;
    if (q) {
      t3 = (!(x > 0)) != 0;
    } else {
      t3 = 0;
    }
    t2 = t3 != 0;
  }
  return t2;
}
static const uint64_t expressions_11882813_inputs[] = {
    0, 0, 1, 0, 0, 1,
    1, 0, 0, 0, 1, 1,
    0, 0, 0, 1, 1, 0,
    1, 0, 0, 1, 1, 1,
    0, 0, 1, 0, 1, 0,
    1, 0, 1, 1, 1, 1,
    1, 0, 0, 0, 0, 1,
    0, 0, 1, 0, 0, 0,
    0, 0, 0, 1, 0, 0,
    1, 0, 1, 1, 0, 1,
    1, 0, 0, 1, 0, 1,
    0, 0, 1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch exclusive_or_spelt_out.
NOINLINE int32_t expressions_28818055(int32_t x, int32_t y, bool p, bool q) {
  return (p && !q) || ((!p) && q);
}
static const uint64_t expressions_28818055_inputs[] = {
    0, 0, 1, 0, 1, 1,
    1, 0, 0, 0, 0, 1,
    1, 0, 1, 0, 1, 0,
    0, 0, 0, 0, 1, 1,
    0, 0, 0, 1, 1, 1,
    0, 0, 1, 1, 1, 1,
    1, 0, 0, 1, 0, 1,
    1, 0, 1, 1, 0, 1,
    1, 0, 1, 0, 0, 1,
    1, 0, 0, 1, 1, 0,
    1, 0, 1, 1, 1, 0,
};
#endif

#if defined ALL
// From the sketch exclusive_or_spelt_out.
NOINLINE int32_t expressions_95602974(int32_t x, int32_t y, bool p, bool q) {
  return (x > 0 && !q) || ((!(x > 0)) && !q);
}
static const uint64_t expressions_95602974_inputs[] = {
    0, 0, 0, 1, 1, 1,
    0, 0, 1, 0, 1, 1,
    1, 0, 0, 1, 1, 0,
    1, 0, 1, 1, 1, 0,
    0, 0, 1, 1, 1, 1,
    1, 0, 0, 0, 1, 0,
    1, 0, 0, 1, 0, 0,
    0, 0, 0, 1, 0, 1,
    1, 0, 0, 0, 0, 0,
    0, 0, 1, 1, 0, 1,
    1, 0, 1, 0, 1, 0,
    0, 0, 0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch extreme_scaled.
NOINLINE int64_t expressions_72502568(int32_t x, int32_t y) {
  return (uint32_t)(x * 6 < y * 12 ? x * 6 : y * 12) * 3;
}
static const uint64_t expressions_72502568_inputs[] = {
    1260, 0, 77, 35,
    0xfffffa84, 0, -78, -5,
    108, 0, 6, 6,
    0xffffff70, 0, 1, -4,
    0xfffff1ba, 0, -203, 13,
    216, 0, 12, 6,
    126, 0, 7, 7,
    216, 0, 12, 12,
    90, 0, 5, 4,
    36, 0, 13, 1,
    0xfffff52c, 0, -76, -77,
    0xffffffb8, 0, 77, -2,
};
#endif

#if defined ALL
// From the sketch extreme_scaled.
NOINLINE int64_t expressions_72670129(int64_t x, int64_t y) {
  int64_t t = 0;
  if (x * 6 < y * 12) {
    t = x * 6;
  } else {
    t = y * 12;
  }
  return t / -3;
}
static const uint64_t expressions_72670129_inputs[] = {
    -8, 0, 4, 6,
    44, 0, -12, -11,
    0, 0, 0, 0,
    2, 0, -1, 65,
    -20, 0, 11, 5,
    26, 0, -13, -2,
    4, 0, 5, -1,
    0, 0, 0, 65,
    -12, 0, 6, 64,
    -26, 0, 13, 13,
    -2, 0, 1, 4,
    -10, 0, 5, 3,
};
#endif

#if defined ALL
// From the sketch extreme_scaled.
NOINLINE int64_t expressions_87024523(uint64_t x, uint64_t y) {
  return (x * 6 > -18 ? x * 1 : -18) / -2;
}
static const uint64_t expressions_87024523_inputs[] = {
    1, 0, -1, 1,
    0, 0, 0, 180,
    0, 0, 0x7fffffffffffffff, 0,
    0, 0, 6, -1,
    1, 0, -2, 1,
    0, 0, 7, -18,
    0, 0, 1, 9,
    0, 0, -19, 1,
    0, 0, 5, -2,
    0, 0, 180, -18,
    0, 0, -18, 0,
    0, 0, 0, 7,
};
#endif

#if defined ALL
// From the sketch field_equals_constant.
struct expressions_12107382_Rec {
  uint32_t a : 13;
  int8_t b : 7;
  uint32_t c : 4;
};
struct expressions_12107382_Rec expressions_12107382_g;
static NOINLINE int32_t expressions_12107382_test(struct expressions_12107382_Rec *p) {
  return p[0].b == 1;
}
NOINLINE int32_t expressions_12107382_entry(int32_t x, int32_t y) {
  expressions_12107382_g.a = y;
  expressions_12107382_g.b = x;
  expressions_12107382_g.c = y;
  return expressions_12107382_test(&expressions_12107382_g);
}
NOINLINE int32_t expressions_12107382(int32_t x, int32_t y) {
  int32_t outcome = expressions_12107382_entry(x, y);
  expressions_12107382_g = (struct expressions_12107382_Rec){0};
  return outcome;
}
static const uint64_t expressions_12107382_inputs[] = {
    0, 0, 0, 1,
    1, 0, 1, 2,
    0, 0, -1, 0,
    0, 0, 2, 3,
    0, 0, 3, 0x7fffffff,
    0, 0, -4, 0xffffffffec494c65,
    0, 0, 0, 0xffffffff80000000,
    0, 0, 0, -1,
    0, 0, 0, 0xffffffff80000002,
    0, 0, 4, 3,
    0, 0, 2, 1,
    0, 0, 0, 0xffffffffcb82505f,
};
#endif

#if defined ALL
// From the sketch field_equals_field.
struct expressions_91297543_One {
  uint32_t a : 3;
  int32_t b : 5;
  uint32_t c : 6;
};
struct expressions_91297543_Two {
  uint32_t a : 3;
  int32_t b : 5;
  uint32_t c : 6;
};
struct expressions_91297543_One expressions_91297543_g;
struct expressions_91297543_Two expressions_91297543_h[2];
static NOINLINE int32_t expressions_91297543_test(struct expressions_91297543_One *p, struct expressions_91297543_Two *q, int32_t i) {
  return p[0].b == q[0].b;
}
NOINLINE int32_t expressions_91297543_entry(int32_t x, int32_t y, int32_t z) {
  expressions_91297543_g.a = z;
  expressions_91297543_g.b = x;
  expressions_91297543_g.c = ~z;
  expressions_91297543_h[1].a = ~z;
  expressions_91297543_h[1].b = y;
  expressions_91297543_h[1].c = z;
  return expressions_91297543_test(&expressions_91297543_g, expressions_91297543_h + 1, 1);
}
NOINLINE int32_t expressions_91297543(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = expressions_91297543_entry(x, y, z);
  expressions_91297543_g = (struct expressions_91297543_One){0};
  expressions_91297543_h[0] = (struct expressions_91297543_Two){0};
  expressions_91297543_h[1] = (struct expressions_91297543_Two){0};
  return outcome;
}
static const uint64_t expressions_91297543_inputs[] = {
    0, 0, 17, 1, 0x2b0a1239,
    1, 0, -1, -1, 6,
    0, 0, 1, 17, 0xffffffff8000000a,
    0, 0, -1, 17, -3,
    0, 0, 17, -1, 0,
    1, 0, 1, 1, 0xffffffff80000000,
    1, 0, -1, -1, -1,
    0, 0, 1, -1, 0x7fffffff,
    0, 0, -1, 1, 1,
    1, 0, 17, 17, 6,
    0, 0, 17, 1, 0,
    0, 0, 1, -1, 0,
};
#endif

#if defined ALL
// From the sketch fields_apart_equal_fields.
struct expressions_2601925_One {
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 9;
};
struct expressions_2601925_Two {
  uint32_t s : 1;
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 3;
};
struct expressions_2601925_One expressions_2601925_g;
struct expressions_2601925_Two expressions_2601925_h;
static NOINLINE int32_t expressions_2601925_test(struct expressions_2601925_One *p, struct expressions_2601925_Two *q) {
  return q[0].a != p[0].a || q[0].b != p[0].b;
}
NOINLINE uint32_t expressions_2601925_entry(uint8_t x, uint8_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_2601925_g.a = x;
    expressions_2601925_g.m = y;
    expressions_2601925_g.b = x >> 3;
    expressions_2601925_h.s = y;
    expressions_2601925_h.a = x ^ (i & 1);
    expressions_2601925_h.m = ~y;
    expressions_2601925_h.b = (x >> 3) ^ (i & 2);
    r = r * 2 + expressions_2601925_test(&expressions_2601925_g, &expressions_2601925_h);
  }
  return r;
}
NOINLINE uint32_t expressions_2601925(uint8_t x, uint8_t y) {
  uint32_t outcome = expressions_2601925_entry(x, y);
  expressions_2601925_g = (struct expressions_2601925_One){0};
  expressions_2601925_h = (struct expressions_2601925_Two){0};
  return outcome;
}
static const uint64_t expressions_2601925_inputs[] = {
    7, 0, 5, 2,
    7, 0, 8, 0,
    7, 0, 218, 251,
    7, 0, 1, 5,
    7, 0, 17, 255,
    7, 0, 0, 128,
    7, 0, 255, 1,
    7, 0, 127, 9,
    7, 0, 253, 253,
    7, 0, 3, 254,
    7, 0, 9, 127,
    7, 0, 232, 4,
};
#endif

#if defined ALL
// From the sketch fields_apart_equal_fields.
struct expressions_62040612_One {
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 9;
};
struct expressions_62040612_Two {
  uint32_t s : 8;
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 3;
};
struct expressions_62040612_One expressions_62040612_g;
struct expressions_62040612_Two expressions_62040612_h;
static NOINLINE int32_t expressions_62040612_test(struct expressions_62040612_One *p, struct expressions_62040612_Two *q) {
  return p[0].a == q[0].a && p[0].b == q[0].b;
}
NOINLINE uint32_t expressions_62040612_entry(uint8_t x, uint8_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_62040612_g.a = x;
    expressions_62040612_g.m = y;
    expressions_62040612_g.b = x >> 3;
    expressions_62040612_h.s = y;
    expressions_62040612_h.a = x ^ (i & 1);
    expressions_62040612_h.m = ~y;
    expressions_62040612_h.b = (x >> 3) ^ (i & 2);
    r = r * 2 + expressions_62040612_test(&expressions_62040612_g, &expressions_62040612_h);
  }
  return r;
}
NOINLINE uint32_t expressions_62040612(uint8_t x, uint8_t y) {
  uint32_t outcome = expressions_62040612_entry(x, y);
  expressions_62040612_g = (struct expressions_62040612_One){0};
  expressions_62040612_h = (struct expressions_62040612_Two){0};
  return outcome;
}
static const uint64_t expressions_62040612_inputs[] = {
    8, 0, 4, 254,
    8, 0, 9, 3,
    8, 0, 253, 255,
    8, 0, 0, 141,
    8, 0, 1, 0,
    8, 0, 255, 4,
    8, 0, 253, 1,
    8, 0, 1, 128,
    8, 0, 254, 8,
    8, 0, 255, 254,
    8, 0, 173, 253,
    8, 0, 0, 5,
};
#endif

#if defined ALL
// From the sketch fields_apart_equal_fields.
struct expressions_6642011_One {
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 9;
};
struct expressions_6642011_Two {
  uint32_t s : 5;
  uint32_t a : 3;
  uint32_t m : 2;
  uint32_t b : 2;
  uint32_t c : 3;
};
struct expressions_6642011_One expressions_6642011_g;
struct expressions_6642011_Two expressions_6642011_h;
static NOINLINE int32_t expressions_6642011_test(struct expressions_6642011_One *p, struct expressions_6642011_Two *q) {
  return p[0].a == q[0].a && p[0].b == q[0].b;
}
NOINLINE uint32_t expressions_6642011_entry(uint8_t x, uint8_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_6642011_g.a = x;
    expressions_6642011_g.m = y;
    expressions_6642011_g.b = x >> 3;
    expressions_6642011_h.s = y;
    expressions_6642011_h.a = x ^ (i & 1);
    expressions_6642011_h.m = ~y;
    expressions_6642011_h.b = (x >> 3) ^ (i & 2);
    r = r * 2 + expressions_6642011_test(&expressions_6642011_g, &expressions_6642011_h);
  }
  return r;
}
NOINLINE uint32_t expressions_6642011(uint8_t x, uint8_t y) {
  uint32_t outcome = expressions_6642011_entry(x, y);
  expressions_6642011_g = (struct expressions_6642011_One){0};
  expressions_6642011_h = (struct expressions_6642011_Two){0};
  return outcome;
}
static const uint64_t expressions_6642011_inputs[] = {
    8, 0, 4, 254,
    8, 0, 9, 3,
    8, 0, 253, 255,
    8, 0, 0, 141,
    8, 0, 1, 0,
    8, 0, 255, 4,
    8, 0, 253, 1,
    8, 0, 1, 128,
    8, 0, 254, 8,
    8, 0, 255, 254,
    8, 0, 173, 253,
    8, 0, 0, 5,
};
#endif

// From the sketch fields_equal_constants.
struct expressions_5590151_Rec {
  uint8_t a : 1;
  uint32_t m : 20;
  uint32_t b : 1;
};
struct expressions_5590151_Rec expressions_5590151_g[2];
static NOINLINE int32_t expressions_5590151_test(struct expressions_5590151_Rec *p, int32_t i) {
  return expressions_5590151_g[i].a != 0 || expressions_5590151_g[i].b != 0;
}
NOINLINE uint64_t expressions_5590151_entry(int32_t z) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 25; i++) {
    expressions_5590151_g[1].a = i % 5 - 1;
    expressions_5590151_g[1].m = z;
    expressions_5590151_g[1].b = i / 5 - 1;
    r = r * 2 + expressions_5590151_test(expressions_5590151_g + 1, 1);
  }
  return r;
}
NOINLINE uint64_t expressions_5590151(int32_t z) {
  uint64_t outcome = expressions_5590151_entry(z);
  expressions_5590151_g[0] = (struct expressions_5590151_Rec){0};
  expressions_5590151_g[1] = (struct expressions_5590151_Rec){0};
  return outcome;
}
static const uint64_t expressions_5590151_inputs[] = {
    0x1fafebf, 0, 6,
    0x1fafebf, 0, 129,
    0x1fafebf, 0, -1,
    0x1fafebf, 0, -5,
    0x1fafebf, 0, 1,
    0x1fafebf, 0, -26,
    0x1fafebf, 0, 0,
    0x1fafebf, 0, 0x7fffffff,
    0x1fafebf, 0, 0xffffffff80000000,
    0x1fafebf, 0, 0x7ffffffe,
    0x1fafebf, 0, 5,
    0x1fafebf, 0, -6,
};

#if defined ALL
// From the sketch fields_equal_constants.
struct expressions_64103554_Rec {
  uint8_t a : 1;
  uint32_t m : 20;
  uint32_t b : 1;
};
struct expressions_64103554_Rec expressions_64103554_g[2];
static NOINLINE int32_t expressions_64103554_test(struct expressions_64103554_Rec *p, int32_t i) {
  return p[0].a != 0 || p[0].b != 0;
}
NOINLINE uint64_t expressions_64103554_entry(int32_t z) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 25; i++) {
    expressions_64103554_g[1].a = i % 5 - 1;
    expressions_64103554_g[1].m = z;
    expressions_64103554_g[1].b = i / 5 - 1;
    r = r * 2 + expressions_64103554_test(expressions_64103554_g + 1, 1);
  }
  return r;
}
NOINLINE uint64_t expressions_64103554(int32_t z) {
  uint64_t outcome = expressions_64103554_entry(z);
  expressions_64103554_g[0] = (struct expressions_64103554_Rec){0};
  expressions_64103554_g[1] = (struct expressions_64103554_Rec){0};
  return outcome;
}
static const uint64_t expressions_64103554_inputs[] = {
    0x1fafebf, 0, 6,
    0x1fafebf, 0, 129,
    0x1fafebf, 0, -1,
    0x1fafebf, 0, -5,
    0x1fafebf, 0, 1,
    0x1fafebf, 0, -26,
    0x1fafebf, 0, 0,
    0x1fafebf, 0, 0x7fffffff,
    0x1fafebf, 0, 0xffffffff80000000,
    0x1fafebf, 0, 0x7ffffffe,
    0x1fafebf, 0, 5,
    0x1fafebf, 0, -6,
};
#endif

#if defined ALL
// From the sketch fields_equal_constants.
struct expressions_9332896_Rec {
  uint32_t a : 1;
  uint32_t m : 1;
  int8_t b : 8;
};
struct expressions_9332896_Rec expressions_9332896_g[2];
static NOINLINE int32_t expressions_9332896_test(struct expressions_9332896_Rec *p, int32_t i) {
  return expressions_9332896_g[i].a != 0 || expressions_9332896_g[i].b != 3;
}
NOINLINE uint64_t expressions_9332896_entry(int32_t z) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 25; i++) {
    expressions_9332896_g[1].a = i % 5 - 1;
    expressions_9332896_g[1].m = z;
    expressions_9332896_g[1].b = i / 5 - 1;
    r = r * 2 + expressions_9332896_test(expressions_9332896_g + 1, 1);
  }
  return r;
}
NOINLINE uint64_t expressions_9332896(int32_t z) {
  uint64_t outcome = expressions_9332896_entry(z);
  expressions_9332896_g[0] = (struct expressions_9332896_Rec){0};
  expressions_9332896_g[1] = (struct expressions_9332896_Rec){0};
  return outcome;
}
static const uint64_t expressions_9332896_inputs[] = {
    0x1fffff5, 0, 0x2c8642a9,
    0x1fffff5, 0, 0x7ffffffe,
    0x1fffff5, 0, 1,
    0x1fffff5, 0, 0xffffffff80000000,
    0x1fffff5, 0, 0xffffffff80000001,
    0x1fffff5, 0, 0x7fffffff,
    0x1fffff5, 0, 0xffffffff84ef04fe,
    0x1fffff5, 0, 0,
    0x1fffff5, 0, -1,
    0x1fffff5, 0, 0x73a103b5,
    0x1fffff5, 0, 3,
    0x1fffff5, 0, 0x2c8642a8,
};
#endif

#if defined ALL
// From the sketch fields_equal_fields.
struct expressions_1724843_One {
  int32_t a : 3;
  int32_t b : 4;
  uint32_t c : 5;
};
struct expressions_1724843_Two {
  uint32_t s : 8;
  int32_t a : 3;
  int32_t b : 4;
};
struct expressions_1724843_Two expressions_1724843_k;
struct expressions_1724843_One expressions_1724843_g;
struct expressions_1724843_Two expressions_1724843_h;
static NOINLINE int32_t expressions_1724843_test(struct expressions_1724843_One *p, struct expressions_1724843_Two *q) {
  return p[0].a == q[0].a && p[0].b == expressions_1724843_k.b;
}
NOINLINE uint32_t expressions_1724843_entry(int32_t x, int32_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_1724843_g.a = x;
    expressions_1724843_g.b = y;
    expressions_1724843_g.c = i;
    expressions_1724843_h.s = -i;
    expressions_1724843_h.a = x ^ ((i & 1) * 4);
    expressions_1724843_h.b = y ^ ((i & 2) * 4);
    expressions_1724843_k.b = ~y;
    r = r * 2 + expressions_1724843_test(&expressions_1724843_g, &expressions_1724843_h);
  }
  return r;
}
NOINLINE uint32_t expressions_1724843(int32_t x, int32_t y) {
  uint32_t outcome = expressions_1724843_entry(x, y);
  expressions_1724843_k = (struct expressions_1724843_Two){0};
  expressions_1724843_g = (struct expressions_1724843_One){0};
  expressions_1724843_h = (struct expressions_1724843_Two){0};
  return outcome;
}
static const uint64_t expressions_1724843_inputs[] = {
    0, 0, 0, 9,
    0, 0, -1, 0,
    0, 0, 1, -1,
    0, 0, 2, 2,
    0, 0, 5, 1,
    0, 0, 5, 5,
    0, 0, 1, 2,
    0, 0, 9, 9,
    0, 0, 2, -1,
    0, 0, 9, 1,
    0, 0, 9, 2,
    0, 0, 5, 0,
};
#endif

#if defined ALL
// From the sketch fields_equal_fields.
struct expressions_42207144_One {
  uint32_t a : 3;
  uint32_t b : 4;
  uint32_t c : 5;
};
struct expressions_42207144_Two {
  uint32_t s : 8;
  uint32_t a : 3;
  uint32_t b : 4;
};
struct expressions_42207144_One expressions_42207144_g;
struct expressions_42207144_Two expressions_42207144_h;
struct expressions_42207144_Two expressions_42207144_k;
static NOINLINE int32_t expressions_42207144_test(struct expressions_42207144_One *p, struct expressions_42207144_Two *q) {
  return p[0].a != q[0].a || p[0].b != q[0].b;
}
NOINLINE uint32_t expressions_42207144_entry(int32_t x, int32_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_42207144_g.a = x;
    expressions_42207144_g.b = y;
    expressions_42207144_g.c = i;
    expressions_42207144_h.s = -i;
    expressions_42207144_h.a = x ^ ((i & 1) * 4);
    expressions_42207144_h.b = y ^ ((i & 2) * 4);
    expressions_42207144_k.b = ~y;
    r = r * 2 + expressions_42207144_test(&expressions_42207144_g, &expressions_42207144_h);
  }
  return r;
}
NOINLINE uint32_t expressions_42207144(int32_t x, int32_t y) {
  uint32_t outcome = expressions_42207144_entry(x, y);
  expressions_42207144_g = (struct expressions_42207144_One){0};
  expressions_42207144_h = (struct expressions_42207144_Two){0};
  expressions_42207144_k = (struct expressions_42207144_Two){0};
  return outcome;
}
static const uint64_t expressions_42207144_inputs[] = {
    7, 0, 1, 0,
    7, 0, 0, 1,
    7, 0, -1, -1,
    7, 0, 2, 2,
    7, 0, 9, 9,
    7, 0, 2, 1,
    7, 0, 2, 5,
    7, 0, 1, 1,
    7, 0, 2, 9,
    7, 0, 0, 0,
    7, 0, -1, 5,
    7, 0, 5, 0,
};
#endif

#if defined ALL
// From the sketch fields_equal_fields.
struct expressions_5920547_One {
  uint32_t a : 3;
  uint32_t b : 4;
  uint32_t c : 5;
};
struct expressions_5920547_Two {
  uint32_t s : 8;
  uint32_t a : 3;
  uint32_t m : 1;
  uint32_t b : 4;
};
struct expressions_5920547_One expressions_5920547_g;
struct expressions_5920547_Two expressions_5920547_h;
struct expressions_5920547_Two expressions_5920547_k;
static NOINLINE int32_t expressions_5920547_test(struct expressions_5920547_One *p, struct expressions_5920547_Two *q) {
  return p[0].a != q[0].a || p[0].b != q[0].b;
}
NOINLINE uint32_t expressions_5920547_entry(int32_t x, int32_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_5920547_g.a = x;
    expressions_5920547_g.b = y;
    expressions_5920547_g.c = i;
    expressions_5920547_h.s = -i;
    expressions_5920547_h.a = x ^ ((i & 1) * 4);
    expressions_5920547_h.b = y ^ ((i & 2) * 4);
    expressions_5920547_k.b = ~y;
    r = r * 2 + expressions_5920547_test(&expressions_5920547_g, &expressions_5920547_h);
  }
  return r;
}
NOINLINE uint32_t expressions_5920547(int32_t x, int32_t y) {
  uint32_t outcome = expressions_5920547_entry(x, y);
  expressions_5920547_g = (struct expressions_5920547_One){0};
  expressions_5920547_h = (struct expressions_5920547_Two){0};
  expressions_5920547_k = (struct expressions_5920547_Two){0};
  return outcome;
}
static const uint64_t expressions_5920547_inputs[] = {
    7, 0, 1, 0,
    7, 0, 0, 1,
    7, 0, -1, -1,
    7, 0, 2, 2,
    7, 0, 9, 9,
    7, 0, 2, 1,
    7, 0, 2, 5,
    7, 0, 1, 1,
    7, 0, 2, 9,
    7, 0, 0, 0,
    7, 0, -1, 5,
    7, 0, 5, 0,
};
#endif

#if defined ALL
// From the sketch fields_equal_fields.
struct expressions_7961362_One {
  uint32_t a : 3;
  uint32_t b : 4;
  uint32_t c : 5;
};
struct expressions_7961362_Two {
  uint32_t s : 16;
  uint32_t a : 3;
  uint32_t m : 1;
  uint32_t b : 4;
};
struct expressions_7961362_Two expressions_7961362_k;
struct expressions_7961362_One expressions_7961362_g;
struct expressions_7961362_Two expressions_7961362_h;
static NOINLINE int32_t expressions_7961362_test(struct expressions_7961362_One *p, struct expressions_7961362_Two *q) {
  return p[0].a == q[0].a && p[0].b == expressions_7961362_k.b;
}
NOINLINE uint32_t expressions_7961362_entry(int32_t x, int32_t y) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 4; i++) {
    expressions_7961362_g.a = x;
    expressions_7961362_g.b = y;
    expressions_7961362_g.c = i;
    expressions_7961362_h.s = -i;
    expressions_7961362_h.a = x ^ ((i & 1) * 4);
    expressions_7961362_h.b = y ^ ((i & 2) * 4);
    expressions_7961362_k.b = ~y;
    r = r * 2 + expressions_7961362_test(&expressions_7961362_g, &expressions_7961362_h);
  }
  return r;
}
NOINLINE uint32_t expressions_7961362(int32_t x, int32_t y) {
  uint32_t outcome = expressions_7961362_entry(x, y);
  expressions_7961362_k = (struct expressions_7961362_Two){0};
  expressions_7961362_g = (struct expressions_7961362_One){0};
  expressions_7961362_h = (struct expressions_7961362_Two){0};
  return outcome;
}
static const uint64_t expressions_7961362_inputs[] = {
    0, 0, 5, 0,
    0, 0, 0, -1,
    0, 0, 2, 1,
    0, 0, -1, 2,
    0, 0, 1, 5,
    0, 0, -1, 0,
    0, 0, 5, 9,
    0, 0, 9, 1,
    0, 0, 1, 0,
    0, 0, 0, 2,
    0, 0, 5, 5,
    0, 0, 0, 5,
};
#endif

// From the sketch fields_tested_oppositely.
struct expressions_1029175_Rec {
  int32_t a : 1;
  int32_t b : 3;
  uint32_t c : 5;
};
struct expressions_1029175_Rec expressions_1029175_g;
static NOINLINE int32_t expressions_1029175_test(struct expressions_1029175_Rec *p) {
  return p[0].a != 0 && p[0].b != 0;
}
NOINLINE uint32_t expressions_1029175_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_1029175_g.a = i;
    expressions_1029175_g.b = i >> 2;
    expressions_1029175_g.c = z;
    r = r * 2 + expressions_1029175_test(&expressions_1029175_g);
  }
  return r;
}
NOINLINE uint32_t expressions_1029175(int32_t z) {
  uint32_t outcome = expressions_1029175_entry(z);
  expressions_1029175_g = (struct expressions_1029175_Rec){0};
  return outcome;
}
static const uint64_t expressions_1029175_inputs[] = {
    1365, 0, 15,
    1365, 0, -3,
    1365, 0, 0,
    1365, 0, 272,
    1365, 0, -1,
    1365, 0, 1,
    1365, 0, -2,
    1365, 0, 0xffffffff80000000,
    1365, 0, 0x7fffffff,
    1365, 0, 1023,
    1365, 0, 1025,
    1365, 0, 0x1ee66b4,
};

#if defined ALL
// From the sketch fields_tested_oppositely.
struct expressions_20006574_Rec {
  int32_t a : 1;
  int32_t b : 2;
  uint32_t c : 5;
};
struct expressions_20006574_Rec expressions_20006574_g;
static NOINLINE int32_t expressions_20006574_test(struct expressions_20006574_Rec *p) {
  return p[0].a != 0 && p[0].b != 0;
}
NOINLINE uint32_t expressions_20006574_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_20006574_g.a = i;
    expressions_20006574_g.b = i >> 2;
    expressions_20006574_g.c = z;
    r = r * 2 + expressions_20006574_test(&expressions_20006574_g);
  }
  return r;
}
NOINLINE uint32_t expressions_20006574(int32_t z) {
  uint32_t outcome = expressions_20006574_entry(z);
  expressions_20006574_g = (struct expressions_20006574_Rec){0};
  return outcome;
}
static const uint64_t expressions_20006574_inputs[] = {
    1365, 0, 15,
    1365, 0, -3,
    1365, 0, 0,
    1365, 0, 272,
    1365, 0, -1,
    1365, 0, 1,
    1365, 0, -2,
    1365, 0, 0xffffffff80000000,
    1365, 0, 0x7fffffff,
    1365, 0, 1023,
    1365, 0, 1025,
    1365, 0, 0x1ee66b4,
};
#endif

#if defined ALL
// From the sketch fields_tested_oppositely.
struct expressions_22058145_Rec {
  uint32_t a : 1;
  uint32_t b : 1;
  uint32_t c : 5;
};
struct expressions_22058145_Rec expressions_22058145_g;
static NOINLINE int32_t expressions_22058145_test(struct expressions_22058145_Rec *p) {
  return p[0].a == 0 || p[0].b != 0;
}
NOINLINE uint32_t expressions_22058145_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_22058145_g.a = i;
    expressions_22058145_g.b = i >> 2;
    expressions_22058145_g.c = z;
    r = r * 2 + expressions_22058145_test(&expressions_22058145_g);
  }
  return r;
}
NOINLINE uint32_t expressions_22058145(int32_t z) {
  uint32_t outcome = expressions_22058145_entry(z);
  expressions_22058145_g = (struct expressions_22058145_Rec){0};
  return outcome;
}
static const uint64_t expressions_22058145_inputs[] = {
    44975, 0, 0xffffffff80000000,
    44975, 0, 0x7ff00,
    44975, 0, 1,
    44975, 0, -2,
    44975, 0, 271,
    44975, 0, 0x7fffffff,
    44975, 0, 0,
    44975, 0, 0xffffffffd527f8a9,
    44975, 0, -1,
    44975, 0, 15,
    44975, 0, 272,
    44975, 0, 3,
};
#endif

// From the sketch fields_tested_oppositely.
struct expressions_376354_Rec {
  uint32_t a : 2;
  uint32_t b : 3;
  uint32_t c : 5;
};
struct expressions_376354_Rec expressions_376354_g;
static NOINLINE int32_t expressions_376354_test(struct expressions_376354_Rec *p) {
  return p[0].a == 0 || p[0].b != 0;
}
NOINLINE uint32_t expressions_376354_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_376354_g.a = i;
    expressions_376354_g.b = i >> 2;
    expressions_376354_g.c = z;
    r = r * 2 + expressions_376354_test(&expressions_376354_g);
  }
  return r;
}
NOINLINE uint32_t expressions_376354(int32_t z) {
  uint32_t outcome = expressions_376354_entry(z);
  expressions_376354_g = (struct expressions_376354_Rec){0};
  return outcome;
}
static const uint64_t expressions_376354_inputs[] = {
    36863, 0, 0xffffffff80000000,
    36863, 0, 0x7ff00,
    36863, 0, 1,
    36863, 0, -2,
    36863, 0, 271,
    36863, 0, 0x7fffffff,
    36863, 0, 0,
    36863, 0, 0xffffffffd527f8a9,
    36863, 0, 15,
    36863, 0, 272,
    36863, 0, 3,
    36863, 0, 6,
};

#if defined ALL
// From the sketch fields_tested_oppositely.
struct expressions_39501211_Rec {
  int32_t a : 2;
  int32_t b : 1;
  uint32_t c : 5;
};
struct expressions_39501211_Rec expressions_39501211_g;
static NOINLINE int32_t expressions_39501211_test(struct expressions_39501211_Rec *p) {
  return p[0].a != 0 && p[0].b != 0;
}
NOINLINE uint32_t expressions_39501211_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_39501211_g.a = i;
    expressions_39501211_g.b = i >> 2;
    expressions_39501211_g.c = z;
    r = r * 2 + expressions_39501211_test(&expressions_39501211_g);
  }
  return r;
}
NOINLINE uint32_t expressions_39501211(int32_t z) {
  uint32_t outcome = expressions_39501211_entry(z);
  expressions_39501211_g = (struct expressions_39501211_Rec){0};
  return outcome;
}
static const uint64_t expressions_39501211_inputs[] = {
    1799, 0, 15,
    1799, 0, -3,
    1799, 0, 0,
    1799, 0, 272,
    1799, 0, -1,
    1799, 0, 1,
    1799, 0, -2,
    1799, 0, 0xffffffff80000000,
    1799, 0, 0x7fffffff,
    1799, 0, 1023,
    1799, 0, 1025,
    1799, 0, 0x1ee66b4,
};
#endif

#if defined ALL
// From the sketch fields_tested_oppositely.
struct expressions_84377986_Rec {
  int32_t a : 1;
  int32_t b : 1;
  uint32_t c : 5;
};
struct expressions_84377986_Rec expressions_84377986_g;
static NOINLINE int32_t expressions_84377986_test(struct expressions_84377986_Rec *p) {
  return p[0].a != 1 && p[0].b != 0;
}
NOINLINE uint32_t expressions_84377986_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_84377986_g.a = i;
    expressions_84377986_g.b = i >> 2;
    expressions_84377986_g.c = z;
    r = r * 2 + expressions_84377986_test(&expressions_84377986_g);
  }
  return r;
}
NOINLINE uint32_t expressions_84377986(int32_t z) {
  uint32_t outcome = expressions_84377986_entry(z);
  expressions_84377986_g = (struct expressions_84377986_Rec){0};
  return outcome;
}
static const uint64_t expressions_84377986_inputs[] = {
    3855, 0, 0,
    3855, 0, -3,
    3855, 0, 1023,
    3855, 0, -1,
    3855, 0, 0x1ee66b4,
    3855, 0, 1,
    3855, 0, -2,
    3855, 0, 0xffffffff80000000,
    3855, 0, 0x7fffffff,
    3855, 0, 3,
    3855, 0, 1025,
    3855, 0, 15,
};
#endif

#if defined ALL
// From the sketch fields_tested_oppositely.
struct expressions_89371027_Rec {
  int32_t a : 1;
  int32_t b : 1;
  uint32_t c : 5;
};
struct expressions_89371027_Rec expressions_89371027_g;
static NOINLINE int32_t expressions_89371027_test(struct expressions_89371027_Rec *p) {
  return p[0].a != 0 && p[0].b != 1;
}
NOINLINE uint32_t expressions_89371027_entry(int32_t z) {
  uint32_t r = 0;
  for (int32_t i = 0; i < 16; i++) {
    expressions_89371027_g.a = i;
    expressions_89371027_g.b = i >> 2;
    expressions_89371027_g.c = z;
    r = r * 2 + expressions_89371027_test(&expressions_89371027_g);
  }
  return r;
}
NOINLINE uint32_t expressions_89371027(int32_t z) {
  uint32_t outcome = expressions_89371027_entry(z);
  expressions_89371027_g = (struct expressions_89371027_Rec){0};
  return outcome;
}
static const uint64_t expressions_89371027_inputs[] = {
    21845, 0, 0,
    21845, 0, -3,
    21845, 0, 1023,
    21845, 0, -1,
    21845, 0, 0x1ee66b4,
    21845, 0, 1,
    21845, 0, -2,
    21845, 0, 0xffffffff80000000,
    21845, 0, 0x7fffffff,
    21845, 0, 3,
    21845, 0, 1025,
    21845, 0, 15,
};
#endif

#if defined ALL
// From the sketch guarded_operand.
NOINLINE int32_t expressions_85460201(int32_t x, int32_t y, uint32_t i) {
  int32_t *p = y ? a4_i32 : (int32_t *)0;
  return i < 4 && a4_i32[i] <= 3 && x != 7;
}
static const uint64_t expressions_85460201_inputs[] = {
    0xd61cda2b6a2dcd26, 32, 7, 2, 0,
    0x4ca23acc22ebccaf, 77, 0x7ffffffe, 0, 3,
    0x9d3bfde2c5b46af1, 214, 3, -1, 1,
    31, 56, -3, 0, 2,
    0x9d21df577f7bc6f8, 129, 0, 1, 3,
    0xe06ff2f834fe6949, 89, 4, 2, 0x3b9aca00,
    0xfd7473ae9031abfd, 228, 3, 1, 0,
    0x9d21df577f7bc6f8, 129, 0xffffffff80000000, 1, 3,
    0x1b5b228513ccd3e5, 118, 0xffffffff80000001, 2, 3,
    0x60575132ce0f4462, 188, 0, -1, 1,
    0xd52f373349e337b4, 147, -1, -1, 0,
    0xd61cda2b6a2dcd45, 32, 0xffffffff80000008, 2, 0,
};
static const uint64_t expressions_85460201_palette[] = {0x7ffffffe, 0, 0xd39e8e4f, 6, 0xffffffff, -3, -7, 0x7fffffff};
static const struct Array expressions_85460201_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_4139857(uint64_t x, uint64_t y) {
  return (~x & 6) != 0;
}
static const uint64_t expressions_4139857_inputs[] = {
    1, 0, 5, 0,
    0, 0, -1, 7,
    1, 0, 4, 0,
    1, 0, 1, 0x100000000,
    1, 0, 1, 0x8000000000000000,
    0, 0, 7, 7,
    0, 0, -1, 0x100000000,
    1, 0, 68, 69,
    1, 0, 2, 0x100000001,
    1, 0, 65, 66,
    1, 0, 68, 5,
    0, 0, 6, -384,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_43040982(uint64_t x, uint64_t y) {
  return (~x & 1) != y;
}
static const uint64_t expressions_43040982_inputs[] = {
    1, 0, 5, 3,
    0, 0, 2, 1,
    1, 0, -1, -1,
    0, 0, 1, 0,
    1, 0, 2, 2,
    1, 0, 1, 0x8000000000000000,
    1, 0, 6, -3,
    1, 0, 68, 0,
    1, 0, 1, 0x7fffffffffffffff,
    1, 0, 4, -2,
    1, 0, 1, 1,
    1, 0, -1, 7,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_57920996(int32_t x, int32_t y) {
  return ((x ^ 64) & 64) != 0;
}
static const uint64_t expressions_57920996_inputs[] = {
    1, 0, 6, 0,
    0, 0, 65, -1,
    1, 0, 1, 4,
    0, 0, -1, -2,
    0, 0, 64, 0,
    1, 0, 0, 1,
    1, 0, 3, 0xffffffff80000000,
    1, 0, 6, 9,
    0, 0, 68, 0,
    1, 0, 3, 0xfffffffff5a494ab,
    0, 0, 64, 4,
    1, 0, 6, 7,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_75578859(uint64_t x, uint64_t y) {
  return (~x & 5) != 0;
}
static const uint64_t expressions_75578859_inputs[] = {
    0, 0, 5, 0,
    1, 0, 4, 0,
    1, 0, 1, 0x100000000,
    0, 0, -1, 7,
    1, 0, 2, 0x100000001,
    1, 0, 1, 0x8000000000000000,
    0, 0, 7, 7,
    0, 0, -1, 0x100000000,
    1, 0, 68, 69,
    1, 0, 65, 66,
    1, 0, 68, 5,
    1, 0, 6, -160,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_85850610(uint64_t x, uint64_t y) {
  return (~x & 1) != 0;
}
static const uint64_t expressions_85850610_inputs[] = {
    0, 0, 5, 0,
    1, 0, 4, 0,
    0, 0, -1, 7,
    0, 0, 1, 0x100000000,
    0, 0, 1, 0x8000000000000000,
    0, 0, 7, 7,
    0, 0, -1, 0x100000000,
    1, 0, 68, 69,
    1, 0, 2, 0x100000001,
    0, 0, 65, 66,
    1, 0, 68, 5,
    1, 0, 6, 0,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_88500049(uint64_t x, uint64_t y) {
  return (~x & 1) != 1;
}
static const uint64_t expressions_88500049_inputs[] = {
    1, 0, 5, 3,
    0, 0, 4, 0x100000000,
    1, 0, -1, 7,
    1, 0, 1, 1,
    1, 0, 1, 0x8000000000000000,
    1, 0, 7, 7,
    1, 0, -1, 0x100000001,
    0, 0, 68, 69,
    0, 0, 2, 2,
    1, 0, 65, 66,
    0, 0, 68, 5,
    0, 0, 6, -3,
};
#endif

#if defined ALL
// From the sketch inverted_bit_tested.
NOINLINE int32_t expressions_93992768(uint64_t x, uint64_t y) {
  return (~x & 1) != 2;
}
static const uint64_t expressions_93992768_inputs[] = {
    1, 0, 5, 5,
    1, 0, 4, 2,
    1, 0, -1, 7,
    1, 0, 1, 0x100000000,
    1, 0, 1, 0x8000000000000000,
    1, 0, 7, 7,
    1, 0, -1, 0x100000000,
    1, 0, 68, 69,
    1, 0, 2, 0x100000001,
    1, 0, 65, 66,
    1, 0, 68, 5,
    1, 0, 6, -4,
};
#endif

#if defined ALL
// From the sketch length_against_constant.
static NOINLINE int32_t expressions_34804121_test(uint8_t *s, uint64_t n) {
  return (unsigned)strlen((const char *)(s)) == 0;
}
NOINLINE int32_t expressions_34804121(int32_t n) {
  uint8_t s[8] = {97, 98, 99, 100, 101};
  s[n] = 0;
  return expressions_34804121_test(s, 2);
}
static const uint64_t expressions_34804121_inputs[] = {
    1, 0, 0,
    0, 0, 3,
    0, 0, 1,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch length_against_constant.
static NOINLINE int32_t expressions_73773603_test(uint8_t *s, uint64_t n) {
  return (unsigned)strlen((const char *)(s)) == 1;
}
NOINLINE int32_t expressions_73773603(int32_t n) {
  uint8_t s[8] = {97, 98, 99, 100, 101};
  s[n] = 0;
  return expressions_73773603_test(s, 2);
}
static const uint64_t expressions_73773603_inputs[] = {
    1, 0, 1,
    0, 0, 2,
    0, 0, 0,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch local_member_against_pointer.
struct expressions_38421885_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
OPAQUE int32_t * expressions_38421885_same(int32_t *p) {
  return p;
}
NOINLINE int32_t expressions_38421885(bool c) {
  struct expressions_38421885_Rec s = {0};
  int32_t *p = expressions_38421885_same(c ? s.c + 2 : s.c);
  return s.c + 2 != (int32_t *)0;
}
static const uint64_t expressions_38421885_inputs[] = {
    1, 0, 1,
    1, 0, 0,
};
#endif

#if defined ALL
// From the sketch local_member_against_pointer.
struct expressions_4873683_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
OPAQUE int32_t * expressions_4873683_same(int32_t *p) {
  return p;
}
NOINLINE int32_t expressions_4873683(bool c) {
  struct expressions_4873683_Rec s = {0};
  int32_t *p = expressions_4873683_same(c ? &s.b : s.c);
  return &s.b != p;
}
static const uint64_t expressions_4873683_inputs[] = {
    1, 0, 0,
    0, 0, 1,
};
#endif

#if defined ALL
// From the sketch local_member_against_pointer.
struct expressions_89242859_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
OPAQUE int32_t * expressions_89242859_same(int32_t *p) {
  return p;
}
NOINLINE int32_t expressions_89242859(bool c) {
  struct expressions_89242859_Rec s = {0};
  int32_t *p = expressions_89242859_same(c ? &s.b : s.c);
  return &s.b != (int32_t *)0;
}
static const uint64_t expressions_89242859_inputs[] = {
    1, 0, 0,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch low_bit_inverted.
NOINLINE int16_t expressions_63946013(int16_t x) {
  return ~x & 1;
}
static const uint64_t expressions_63946013_inputs[] = {
    1, 0, 0,
    0, 0, 9,
    1, 0, -2,
    1, 0, -32768,
    0, 0, -1,
    1, 0, 21592,
    0, 0, -20423,
    0, 0, 32767,
    0, 0, 1,
    0, 0, 6533,
    0, 0, 3,
    1, 0, 32766,
};
#endif

#if defined ALL
// From the sketch low_bit_inverted.
NOINLINE uint32_t expressions_68827275(uint32_t x) {
  return (x & 1) ^ 1;
}
static const uint64_t expressions_68827275_inputs[] = {
    0, 0, 3,
    1, 0, 2,
    0, 0, 0x7fffffff,
    1, 0, 0x80000000,
    1, 0, 0xfffffffe,
    0, 0, 0xfffffffd,
    0, 0, 0xffffffff,
    0, 0, 1,
    1, 0, 0,
    0, 0, 9,
    1, 0, 64,
    1, 0, 0x4ef02900,
};
#endif

#if defined ALL
// From the sketch low_bit_inverted.
NOINLINE uint32_t expressions_71846788(uint32_t x) {
  return (x & 1) ^ 3;
}
static const uint64_t expressions_71846788_inputs[] = {
    3, 0, 2,
    2, 0, 9,
    2, 0, 0x7fffffff,
    3, 0, 0x80000000,
    3, 0, 0xfffffffe,
    2, 0, 0xfffffffd,
    2, 0, 0xffffffff,
    3, 0, 0,
    2, 0, 1,
    2, 0, 3,
    3, 0, 0x4ef02900,
    2, 0, 65,
};
#endif

#if defined ALL
// From the sketch low_bit_inverted.
NOINLINE uint32_t expressions_7746153(uint32_t x) {
  return (x & 2) ^ 1;
}
static const uint64_t expressions_7746153_inputs[] = {
    1, 0, 1,
    3, 0, 0x7fffffff,
    1, 0, 9,
    1, 0, 0x80000000,
    1, 0, 4,
    3, 0, 0xfffffffe,
    1, 0, 0xfffffffd,
    3, 0, 0xffffffff,
    1, 0, 0,
    3, 0, 3,
    1, 0, 0x4ef02900,
    1, 0, 65,
};
#endif

#if defined ALL
// From the sketch low_bit_inverted.
NOINLINE uint32_t expressions_83280561(uint32_t x) {
  return (x & 3) ^ 1;
}
static const uint64_t expressions_83280561_inputs[] = {
    0, 0, 1,
    2, 0, 0x7fffffff,
    1, 0, 4,
    3, 0, 0xfffffffe,
    0, 0, 9,
    1, 0, 0x80000000,
    0, 0, 0xfffffffd,
    2, 0, 0xffffffff,
    1, 0, 0,
    2, 0, 3,
    1, 0, 0x4ef02900,
    0, 0, 65,
};
#endif

#if defined ALL
// From the sketch low_bits_as_truths.
NOINLINE int32_t expressions_10939483(uint32_t x, uint32_t y) {
  uint32_t t = x & 2;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = y > 2;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  return t2;
}
static const uint64_t expressions_10939483_inputs[] = {
    1, 0, 0, 4,
    0, 0, 4, 0,
    1, 0, 3, 7,
    1, 0, 1, 3,
    0, 0, 5, 2,
    1, 0, 2, 1,
    1, 0, 6, 0,
    1, 0, 1, 4,
    0, 0, 0, 0,
    1, 0, 0, 6,
    0, 0, 1, 0,
    1, 0, 4, 6,
};
#endif

// From the sketch low_bits_as_truths.
NOINLINE int32_t expressions_28546132(uint32_t x, uint32_t y) {
  return (x & 1) | (y > 3);
}
static const uint64_t expressions_28546132_inputs[] = {
    0, 0, 0, 0,
    1, 0, 7, 6,
    0, 0, 4, 3,
    1, 0, 5, 1,
    1, 0, 7, 2,
    1, 0, 4, 4,
    1, 0, 1, 5,
    0, 0, 2, 0,
    1, 0, 3, 2,
    1, 0, 3, 6,
    1, 0, 5, 5,
    1, 0, 6, 5,
};

#if defined ALL
// From the sketch low_bits_as_truths.
NOINLINE int32_t expressions_40057976(uint32_t x, uint32_t y) {
  uint32_t t = x & 3;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = y > 2;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  return t2;
}
static const uint64_t expressions_40057976_inputs[] = {
    1, 0, 0, 4,
    0, 0, 4, 0,
    1, 0, 1, 4,
    1, 0, 3, 7,
    1, 0, 2, 1,
    1, 0, 4, 3,
    1, 0, 6, 0,
    0, 0, 0, 0,
    1, 0, 0, 6,
    1, 0, 1, 0,
    1, 0, 4, 6,
    1, 0, 5, 2,
};
#endif

#if defined ALL
// From the sketch low_bits_as_truths.
NOINLINE int32_t expressions_4600138(uint32_t x, uint32_t y) {
  uint32_t t = x & 1;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = y > 2;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  return t2;
}
static const uint64_t expressions_4600138_inputs[] = {
    0, 0, 2, 1,
    1, 0, 0, 4,
    1, 0, 1, 4,
    0, 0, 6, 0,
    1, 0, 4, 3,
    1, 0, 3, 7,
    0, 0, 4, 0,
    0, 0, 0, 0,
    1, 0, 0, 6,
    1, 0, 1, 0,
    1, 0, 4, 6,
    1, 0, 5, 2,
};
#endif

// From the sketch magnitude_bounded.
NOINLINE int32_t expressions_38198628(int64_t x) {
  return (x < 0 ? -x : x) <= 0x7fffffffffffffffll;
}
static const uint64_t expressions_38198628_inputs[] = {
    1, 0, -1,
    1, 0, 9,
    1, 0, 0x8000000000000001,
    1, 0, 0x8000000000000002,
    1, 0, 0,
    1, 0, 1,
    1, 0, 0x7fffffffffffffff,
    1, 0, 2048,
    1, 0, 0x8a4f9460f02d4e0f,
    1, 0, 2,
    1, 0, 0x445d138aeae777ac,
    1, 0, 2049,
};

#if defined ALL
// From the sketch magnitude_bounded.
NOINLINE int32_t expressions_78593374(int64_t x) {
  return (x < 0 ? -x : x) < INT64_MIN;
}
static const uint64_t expressions_78593374_inputs[] = {
    0, 0, 0xfffffffffffbffff,
    0, 0, 0,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0xe2776590642e368c,
    0, 0, 1,
    0, 0, 5,
    0, 0, 0x8000000000000001,
    0, 0, 6,
    0, 0, 0x40001,
    0, 0, 0xfffffffffffc0001,
    0, 0, 0xaa254acdf6b7514f,
};
#endif

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_17059249(int32_t x) {
  return (int64_t)(x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / 3;
}
static const uint64_t expressions_17059249_inputs[] = {
    88, 0, -46,
    10, 0, 3,
    0, 0, -2,
    4, 0, 0,
    96, 0, 46,
    18, 0, 7,
    14, 0, 5,
    16, 0, 6,
    2, 0, -1,
    6, 0, 1,
    2, 0, -3,
    0x20000006, 0, 0x10000001,
};
#endif

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_25681831(int32_t x) {
  return (uint64_t)(x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / 3;
}
static const uint64_t expressions_25681831_inputs[] = {
    88, 0, -46,
    10, 0, 3,
    0, 0, -2,
    4, 0, 0,
    96, 0, 46,
    18, 0, 7,
    14, 0, 5,
    16, 0, 6,
    2, 0, -1,
    6, 0, 1,
    2, 0, -3,
    0x20000006, 0, 0x10000001,
};
#endif

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_26217604(int32_t x) {
  return (x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) * 6;
}
static const uint64_t expressions_26217604_inputs[] = {
    360, 0, -12,
    72, 0, 0,
    0, 0, -2,
    504, 0, 12,
    252, 0, 5,
    144, 0, 2,
    36, 0, -1,
    288, 0, 6,
    324, 0, 7,
    108, 0, 1,
    36, 0, -3,
    7344, 0, 202,
};
#endif

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_34673803(int32_t x) {
  return (x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / -3;
}
static const uint64_t expressions_34673803_inputs[] = {
    -2, 0, -3,
    0xffffffffdffffffa, 0, 0x10000001,
    -4, 0, 0,
    -2, 0, -1,
    -18, 0, 7,
    -14, 0, 5,
    -6, 0, 1,
    -12, 0, 4,
    -16, 0, -10,
    -26, 0, 11,
    -30, 0, 13,
    -78, 0, 37,
};
#endif

// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_507471(int32_t x) {
  return (x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / -2;
}
static const uint64_t expressions_507471_inputs[] = {
    -3, 0, -3,
    -6, 0, 0,
    0, 0, -2,
    0xffffffffcffffff7, 0, 0x10000001,
    -24, 0, 6,
    -27, 0, 7,
    -21, 0, 5,
    -3, 0, -1,
    -9, 0, 1,
    -15, 0, 3,
    -39, 0, 11,
    -45, 0, 13,
};

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_73582749(int32_t x) {
  return (uint32_t)(x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / 3;
}
static const uint64_t expressions_73582749_inputs[] = {
    88, 0, -46,
    10, 0, 3,
    0, 0, -2,
    4, 0, 0,
    96, 0, 46,
    18, 0, 7,
    14, 0, 5,
    16, 0, 6,
    2, 0, -1,
    6, 0, 1,
    2, 0, -3,
    0x20000006, 0, 0x10000001,
};
#endif

#if defined ALL
// From the sketch magnitude_scaled.
NOINLINE int64_t expressions_87316626(int32_t x) {
  return (x * 6 + 12 < 0 ? -(x * 6 + 12) : x * 6 + 12) / 3;
}
static const uint64_t expressions_87316626_inputs[] = {
    88, 0, -46,
    10, 0, 3,
    0, 0, -2,
    4, 0, 0,
    96, 0, 46,
    18, 0, 7,
    14, 0, 5,
    16, 0, 6,
    2, 0, -1,
    6, 0, 1,
    2, 0, -3,
    0x20000006, 0, 0x10000001,
};
#endif

#if defined ALL
// From the sketch mask_converted.
NOINLINE int64_t expressions_45158847(uint16_t x) {
  return (uint16_t)(uint16_t)(x & (uint16_t)128);
}
static const uint64_t expressions_45158847_inputs[] = {
    128, 0, 65535,
    0, 0, 6,
    128, 0, 42478,
    0, 0, 0,
    0, 0, 1,
    0, 0, 16511,
    128, 0, 65533,
    0, 0, 32768,
    128, 0, 65534,
    128, 0, 128,
    0, 0, 16510,
    0, 0, 16384,
};
#endif

#if defined ALL
// From the sketch mask_then_set.
NOINLINE uint32_t expressions_81360078(uint32_t x) {
  return (x & 0x7f80) | -0xff02;
}
static const uint64_t expressions_81360078_inputs[] = {
    0xffff00fe, 0, 1,
    0xffff00fe, 0, 0xffff00fe,
    0xffff7ffe, 0, 0x7fffffff,
    0xffff16fe, 0, 0xfead9653,
    0xffff00fe, 0, 0x80000000,
    0xffff40fe, 0, 0x466f40c2,
    0xffff7ffe, 0, 0x7f00ff81,
    0xffff7ffe, 0, 0xffffffff,
    0xffff01fe, 0, 0x80fe8100,
    0xffff00fe, 0, 0xffff00ff,
    0xffff7ffe, 0, 0xfffffffe,
    0xffff3ffe, 0, 0x3f803fff,
};
#endif

#if defined ALL
// From the sketch masked_bit_against_variable.
NOINLINE int32_t expressions_2091442(uint64_t x, uint64_t y) {
  return ((x >> 3) & 4) != y;
}
static const uint64_t expressions_2091442_inputs[] = {
    0, 0, 48, 4,
    1, 0, 0, 4,
    1, 0, -1, 0,
    0, 0, 2, 0,
    0, 0, -1, 4,
    1, 0, 4, 2,
    1, 0, 16, 2,
    1, 0, 2, 4,
    0, 0, 16, 0,
    1, 0, 2, 2,
    1, 0, 4, 4,
    1, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch masked_bit_against_variable.
NOINLINE int32_t expressions_3864628(int64_t x, int64_t y) {
  return (~x & 4) != y;
}
static const uint64_t expressions_3864628_inputs[] = {
    0, 0, 16, 4,
    1, 0, -1, 2,
    1, 0, 0, 0,
    0, 0, 4, 0,
    1, 0, 6, 4,
    0, 0, 48, 4,
    1, 0, 48, 2,
    1, 0, 6, 2,
    1, 0, 2, 0,
    1, 0, 16, 0,
    0, 0, 32, 4,
    0, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch masked_bit_against_variable.
NOINLINE int32_t expressions_67403576(int64_t x, int64_t y) {
  return (~x & 4) != 0;
}
static const uint64_t expressions_67403576_inputs[] = {
    1, 0, 2, 0,
    0, 0, -1, 0,
    1, 0, 0, 4,
    1, 0, 32, 0,
    1, 0, 2, 4,
    0, 0, 6, 2,
    0, 0, 4, 2,
    1, 0, 0, 2,
    0, 0, 6, 0,
    1, 0, 2, 2,
    0, 0, 4, 0,
    1, 0, 32, 4,
};
#endif

#if defined ALL
// From the sketch masked_bit_against_variable.
NOINLINE int32_t expressions_84339074(uint64_t x, uint64_t y) {
  return ((x >> 3) & 6) != 0;
}
static const uint64_t expressions_84339074_inputs[] = {
    1, 0, 48, 4,
    0, 0, 0, 4,
    1, 0, -1, 4,
    0, 0, 4, 2,
    0, 0, 2, 0,
    1, 0, 16, 2,
    0, 0, 2, 4,
    1, 0, 16, 0,
    0, 0, 2, 2,
    0, 0, 4, 4,
    0, 0, 0, 2,
    1, 0, 32, 4,
};
#endif

#if defined ALL
// From the sketch masked_bit_against_variable.
NOINLINE int32_t expressions_88952366(int32_t x, int32_t y) {
  int32_t t = (x >> 3) & 4;
  return t == 0;
}
static const uint64_t expressions_88952366_inputs[] = {
    0, 0, -1, 2,
    1, 0, 6, 0,
    1, 0, 0, 2,
    1, 0, 16, 0,
    1, 0, 2, 2,
    0, 0, -1, 4,
    1, 0, 0, 0,
    1, 0, 16, 2,
    0, 0, 32, 4,
    1, 0, 16, 4,
    0, 0, 32, 2,
    1, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE int32_t expressions_48857441(int32_t x, int32_t y) {
  return ((x | 0x10000) - (y | 0x10000)) & 0xffff;
}
static const uint64_t expressions_48857441_inputs[] = {
    65535, 0, -65536, -65535,
    52726, 0, 0xfffffffff5accdf5, 65535,
    1, 0, -1, -2,
    0, 0, 65536, 0,
    28814, 0, 0x7ec7708d, -1,
    0, 0, -65537, 0x7fffffff,
    23115, 0, -65537, 0xffffffffd66ea5b4,
    13317, 0, 0xffffffffd5fb3404, -65537,
    65532, 0, 2, 6,
    65535, 0, 0xbe0e908, 0xbe0e909,
    65532, 0, 65535, 3,
    65535, 0, 0x7ffefffe, -65537,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE uint32_t expressions_62286446(uint32_t x, uint32_t y) {
  return ((x ^ 8) - y) & 7;
}
static const uint64_t expressions_62286446_inputs[] = {
    0, 0, 0x80000000, 0,
    1, 0, 62, 5,
    7, 0, 1, 0x1aa5ec2a,
    4, 0, 9, 0xfffffffd,
    1, 0, 0x80000009, 0x80000000,
    7, 0, 8, 1,
    0, 0, 8, 0,
    0, 0, 0, 0x80000000,
    2, 0, 1, 0x7fffffff,
    4, 0, 0xfffffffe, 2,
    2, 0, 2, 0x9ebf0b40,
    7, 0, 0x7fffffff, 2048,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE uint64_t expressions_67513179(uint64_t x, uint64_t y) {
  return ((x & 7) - (y | 8)) & 0;
}
static const uint64_t expressions_67513179_inputs[] = {
    0, 0, 0x200000001, 1,
    0, 0, 0x7fffffffffffffff, 0,
    0, 0, -2, -1,
    0, 0, 0, 0xbcfcbddf59246aaa,
    0, 0, 1, 0x20a8e6493b35de4,
    0, 0, 8, -7,
    0, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, -1, 895,
    0, 0, 0, -1,
    0, 0, 0xfbbccf7b6a43f375, 55,
    0, 0, 1, -1,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE int32_t expressions_74392038(int32_t x, int32_t y) {
  int32_t t = x & 255;
  int32_t t2 = y - t;
  return t2 & 254;
}
static const uint64_t expressions_74392038_inputs[] = {
    94, 0, 0xffffffffe6f636a1, 0,
    0, 0, -2, 0x7fffffff,
    254, 0, 0xffffffff80000000, -1,
    254, 0, 65025, 255,
    0, 0, 254, 0xffffffff800000fe,
    0, 0, 0xffffffffaf414cbe, 190,
    254, 0, 0x7fffffff, -3,
    0, 0, 254, 255,
    0, 0, 0, 0xffffffff80000001,
    254, 0, 0x7fffffff, 254,
    2, 0, 254, 1,
    254, 0, 0, 255,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE uint64_t expressions_76739668(uint64_t x, uint64_t y) {
  return (-(x & 0xffff) + y) & 0xffff;
}
static const uint64_t expressions_76739668_inputs[] = {
    3, 0, -1, 2,
    65534, 0, 1, 0xffffffff0001ffff,
    1, 0, 65536, 1,
    0, 0, -2, -2,
    65410, 0, 0xfffeffff, 0x3ffffffff81,
    0, 0, 65536, 0,
    65535, 0, -65536, -1,
    4821, 0, 0x13ed6b2adc7ced2a, 0x7fffffffffffffff,
    65530, 0, -65533, -3,
    2, 0, 0x8000000000000000, 0xffffffff00010002,
    65534, 0, 0, -2,
    65535, 0, 0x7fffffffffffffff, -2,
};
#endif

#if defined ALL
// From the sketch masked_sum.
NOINLINE uint32_t expressions_99678455(uint32_t x, uint32_t y) {
  uint32_t t = ((x ^ 8) - y) & 7;
  return t;
}
static const uint64_t expressions_99678455_inputs[] = {
    2, 0, 9, 7,
    1, 0, 0xffffffff, 6,
    0, 0, 0, 0,
    7, 0, 8, 1,
    1, 0, 1, 8,
    0, 0, 0xdcc99b21, 0xdcc99b29,
    0, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 128, 0xffffffff,
    0, 0, 128, 0x80000000,
    0, 0, 0xffffffff, 55,
    6, 0, 7, 0xdcc99b29,
    4, 0, 0, 4,
};
#endif

#if defined ALL
// From the sketch masks_of_one_word.
NOINLINE int32_t expressions_11458693(int32_t x) {
  g_i32 = x;
  __asm__ volatile("" ::: "memory");
  int32_t t = x & 6;
  int32_t t2 = t != 0;
  int32_t t3 = 0;
  if (t2) {
    t3 = 1;
  } else {
    int32_t t4 = x & 1;
    int32_t t5 = t4 != 0;
    int32_t t6 = t5 != 0;
    t3 = t6;
  }
  return t3;
}
static const uint64_t expressions_11458693_inputs[] = {
    0x5004b8bfc3ec43c8, 149, 8,
    0xca009717f87d8898, 88, 1,
    0x4207ac379e5fee44, 43, 13,
    0, 23, 0,
    0xe405e6efb4e754d9, 236, 10,
    0x94012e2ff0fb1111, 159, 2,
    0x4207ac379e5fee44, 126, 13,
    0x5004b8bfc3ec43c8, 87, 8,
    0xf202f377da73aa7c, 121, 5,
    0xae067e07ad64dd52, 195, 11,
    0xbc038a8fd2f132f5, 80, 6,
    0x28025c5fe1f62203, 101, 4,
};
static const uint64_t expressions_11458693_palette[] = {0xffffffff80000000, 0x7ffffffe, 0, -8, 36, 4, 1, 6};
static const struct Array expressions_11458693_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch masks_of_one_word.
NOINLINE int32_t expressions_60891711(uint64_t x) {
  g_u64 = x;
  __asm__ volatile("" ::: "memory");
  return (g_u64 & 6) == 4 && (g_u64 & 8) != 0;
}
static const uint64_t expressions_60891711_inputs[] = {
    0x7807151fa5e265cb, 110, 12,
    0x1a054fd7bc69cc41, 113, 9,
    0xf202f377da73aa5d, 175, 5,
    0, 38, 0,
    0xca009717f87d8879, 169, 1,
    0xae067e07ad64dd33, 102, 11,
    0x860421a7cb6ebb4f, 189, 7,
    0xae067e07ad64dd33, 92, 11,
    0x5004b8bfc3ec43c8, 151, 8,
    0x94012e2ff0fb10f2, 76, 2,
    0xc08434f96dd769e, 20, 14,
    0x5e01c547e978996b, 37, 3,
};
static const uint64_t expressions_60891711_palette[] = {9, 1, 0, 3, 0x2dd7a3cafcb36e2d, 0, 65, 1};
static const struct Array expressions_60891711_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch member_address_against_pointer.
struct expressions_52735694_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_52735694_Rec expressions_52735694_g;
static NOINLINE int32_t expressions_52735694_test(int32_t *p, int32_t i) {
  return &expressions_52735694_g.a != p;
}
NOINLINE int32_t expressions_52735694_entry(int32_t i, bool c) {
  return expressions_52735694_test(c ? &expressions_52735694_g.a : expressions_52735694_g.c, i);
}
NOINLINE int32_t expressions_52735694(int32_t i, bool c) {
  int32_t outcome = expressions_52735694_entry(i, c);
  expressions_52735694_g = (struct expressions_52735694_Rec){0};
  return outcome;
}
static const uint64_t expressions_52735694_inputs[] = {
    0, 0, 1, 1,
    1, 0, 0, 0,
    0, 0, 2, 1,
    0, 0, 0, 1,
    1, 0, 1, 0,
    1, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch member_address_against_pointer.
struct expressions_55730369_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_55730369_Rec expressions_55730369_g;
static NOINLINE int32_t expressions_55730369_test(int32_t *p, int32_t i) {
  return &expressions_55730369_g.a != p + i;
}
NOINLINE int32_t expressions_55730369_entry(int32_t i, bool c) {
  return expressions_55730369_test(c ? &expressions_55730369_g.a : expressions_55730369_g.c, i);
}
NOINLINE int32_t expressions_55730369(int32_t i, bool c) {
  int32_t outcome = expressions_55730369_entry(i, c);
  expressions_55730369_g = (struct expressions_55730369_Rec){0};
  return outcome;
}
static const uint64_t expressions_55730369_inputs[] = {
    1, 0, 1, 1,
    0, 0, 0, 1,
    1, 0, 2, 0,
    1, 0, 0, 0,
    1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch member_address_against_pointer.
struct expressions_68285143_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_68285143_Rec expressions_68285143_g;
static NOINLINE int32_t expressions_68285143_test(int32_t *p, int32_t i) {
  return &expressions_68285143_g.a != (int32_t *)0;
}
NOINLINE int32_t expressions_68285143_entry(int32_t i, bool c) {
  return expressions_68285143_test(c ? &expressions_68285143_g.a : expressions_68285143_g.c, i);
}
NOINLINE int32_t expressions_68285143(int32_t i, bool c) {
  int32_t outcome = expressions_68285143_entry(i, c);
  expressions_68285143_g = (struct expressions_68285143_Rec){0};
  return outcome;
}
static const uint64_t expressions_68285143_inputs[] = {
    1, 0, 1, 1,
    1, 0, 0, 0,
    1, 0, 2, 1,
    1, 0, 0, 1,
    1, 0, 1, 0,
    1, 0, 2, 0,
};
#endif

// From the sketch member_address_against_pointer.
struct expressions_74390744_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_74390744_Rec expressions_74390744_g;
static NOINLINE int32_t expressions_74390744_test(int32_t *p, int32_t i) {
  return &expressions_74390744_g.b != p;
}
NOINLINE int32_t expressions_74390744_entry(int32_t i, bool c) {
  return expressions_74390744_test(c ? &expressions_74390744_g.b : expressions_74390744_g.c, i);
}
NOINLINE int32_t expressions_74390744(int32_t i, bool c) {
  int32_t outcome = expressions_74390744_entry(i, c);
  expressions_74390744_g = (struct expressions_74390744_Rec){0};
  return outcome;
}
static const uint64_t expressions_74390744_inputs[] = {
    0, 0, 1, 1,
    1, 0, 2, 0,
    0, 0, 0, 1,
    0, 0, 2, 1,
    1, 0, 0, 0,
    1, 0, 1, 0,
};

#if defined ALL
// From the sketch member_address_against_pointer.
struct expressions_89931_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_89931_Rec expressions_89931_g;
static NOINLINE int32_t expressions_89931_test(int32_t *p, int32_t i) {
  return &expressions_89931_g.a != p + 1;
}
NOINLINE int32_t expressions_89931_entry(int32_t i, bool c) {
  return expressions_89931_test(c ? &expressions_89931_g.a : expressions_89931_g.c, i);
}
NOINLINE int32_t expressions_89931(int32_t i, bool c) {
  int32_t outcome = expressions_89931_entry(i, c);
  expressions_89931_g = (struct expressions_89931_Rec){0};
  return outcome;
}
static const uint64_t expressions_89931_inputs[] = {
    1, 0, 0, 0,
    1, 0, 2, 1,
    1, 0, 1, 1,
    1, 0, 0, 1,
    1, 0, 2, 0,
    1, 0, 1, 0,
};
#endif

// From the sketch member_addresses_compared.
struct expressions_429715_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_429715_Rec expressions_429715_h;
struct expressions_429715_Rec expressions_429715_g[3];
NOINLINE int32_t expressions_429715_entry(int32_t i, int32_t j, bool c) {
  struct expressions_429715_Rec *p = c ? &expressions_429715_h : expressions_429715_g + i;
  struct expressions_429715_Rec *q = expressions_429715_g + j;
  return &expressions_429715_g[i].b == &p[0].a;
}
NOINLINE int32_t expressions_429715(int32_t i, int32_t j, bool c) {
  int32_t outcome = expressions_429715_entry(i, j, c);
  expressions_429715_h = (struct expressions_429715_Rec){0};
  expressions_429715_g[0] = (struct expressions_429715_Rec){0};
  expressions_429715_g[1] = (struct expressions_429715_Rec){0};
  expressions_429715_g[2] = (struct expressions_429715_Rec){0};
  return outcome;
}
static const uint64_t expressions_429715_inputs[] = {
    0, 0, 0, 0, 1,
    0, 0, 2, 2, 0,
    0, 0, 1, 1, 1,
    0, 0, 2, 0, 1,
    0, 0, 0, 1, 1,
    0, 0, 1, 0, 1,
    0, 0, 0, 2, 1,
    0, 0, 1, 2, 0,
    0, 0, 0, 1, 0,
    0, 0, 1, 2, 1,
    0, 0, 2, 1, 1,
    0, 0, 1, 0, 0,
};

#if defined ALL
// From the sketch member_addresses_compared.
struct expressions_67401523_Rec {
  int32_t a;
  int32_t b;
  int32_t c[4];
};
struct expressions_67401523_Rec expressions_67401523_h;
struct expressions_67401523_Rec expressions_67401523_g[3];
NOINLINE int32_t expressions_67401523_entry(int32_t i, int32_t j, bool c) {
  struct expressions_67401523_Rec *p = c ? &expressions_67401523_h : expressions_67401523_g + i;
  struct expressions_67401523_Rec *q = expressions_67401523_g + j;
  return &expressions_67401523_g[i].b != expressions_67401523_g[j].c + i;
}
NOINLINE int32_t expressions_67401523(int32_t i, int32_t j, bool c) {
  int32_t outcome = expressions_67401523_entry(i, j, c);
  expressions_67401523_h = (struct expressions_67401523_Rec){0};
  expressions_67401523_g[0] = (struct expressions_67401523_Rec){0};
  expressions_67401523_g[1] = (struct expressions_67401523_Rec){0};
  expressions_67401523_g[2] = (struct expressions_67401523_Rec){0};
  return outcome;
}
static const uint64_t expressions_67401523_inputs[] = {
    1, 0, 2, 0, 1,
    1, 0, 0, 2, 0,
    1, 0, 1, 1, 1,
    1, 0, 0, 0, 1,
    1, 0, 1, 2, 1,
    1, 0, 0, 1, 1,
    1, 0, 0, 2, 1,
    1, 0, 2, 1, 1,
    1, 0, 0, 0, 0,
    1, 0, 2, 2, 1,
    1, 0, 1, 1, 0,
    1, 0, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int32_t expressions_14016267(int32_t x, int32_t y) {
  return (x - x % 8) & -8;
}
static const uint64_t expressions_14016267_inputs[] = {
    0xffffffff80000000, 0, 0xffffffff80000000, 8,
    0xffffffffec90e2c0, 0, 0xffffffffec90e2bf, 9,
    56, 0, 63, 0xffffffff80000000,
    0, 0, 6, 5,
    0, 0, -2, 5,
    0, 0, 1, 6,
    0, 0, 0, 256,
    0x7ffffff8, 0, 0x7fffffff, 0xffffffffe2b25a0b,
    0xffffffff80000008, 0, 0xffffffff80000001, 4,
    0, 0, -1, 0x182db680,
    256, 0, 256, 0xffffffff80000000,
    -8, 0, -8, 0x650c4499,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int32_t expressions_21851538(int32_t x, int32_t y) {
  return ((uint32_t)x << 4) & -16;
}
static const uint64_t expressions_21851538_inputs[] = {
    16, 0, 0xffffffff80000001, 0x7fffffff,
    -960, 0, -60, 3,
    0, 0, 0xffffffff80000000, 0x7fffffff,
    48, 0, 3, 0x7fffffff,
    128, 0, 8, 8,
    -16, 0, 0x7fffffff, 9,
    -16, 0, -1, 0,
    0, 0, 0, -2,
    16, 0, 0xffffffff80000001, -16,
    -240, 0, -15, 0xffffffff80000000,
    0xffffffffcde5eee0, 0, 0xffffffff8cde5eee, -60,
    32, 0, 2, 2,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int32_t expressions_28284829(int32_t x, int32_t y) {
  return (x * 8 + y * 8) & -8;
}
static const uint64_t expressions_28284829_inputs[] = {
    2120, 0, 257, 8,
    -2064, 0, -1, -257,
    -72, 0, -9, 0,
    2080, 0, 5, 255,
    112, 0, 7, 7,
    -1992, 0, 8, -257,
    0, 0, -256, 256,
    -56, 0, -3, -4,
    2064, 0, 257, 1,
    -480, 0, -57, -3,
    -912, 0, -57, -57,
    112, 0, 9, 5,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int32_t expressions_35813672(int32_t x, int32_t y) {
  int32_t t = x * 8;
  int32_t t2 = t * 2;
  return t2 & -16;
}
static const uint64_t expressions_35813672_inputs[] = {
    4096, 0, 256, 0xffffffff80000001,
    -480, 0, -30, 0x7fffffff,
    16, 0, 1, 0xffffffff80000000,
    144, 0, 9, 255,
    128, 0, 8, -7,
    -16, 0, -1, 30,
    -144, 0, -9, -31,
    -32, 0, -2, -3,
    -256, 0, -16, -30,
    -32, 0, -2, 2,
    -512, 0, -32, 155,
    -128, 0, -8, 154,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int32_t expressions_44302631(int32_t x, int32_t y) {
  return x & -4 & -4;
}
static const uint64_t expressions_44302631_inputs[] = {
    0xffffffff80000000, 0, 0xffffffff80000000, 0x7fffffff,
    -4, 0, -4, 187,
    188, 0, 188, 4,
    0, 0, 1, 0xffffffff80000000,
    0xffffffff80000000, 0, 0xffffffff80000001, -4,
    4, 0, 5, 2,
    0x7ffffffc, 0, 0x7fffffff, 0xffffffff80000000,
    0x7ffffffc, 0, 0x7ffffffe, -3,
    0xffffffffe27c7f04, 0, 0xffffffffe27c7f06, 0xffffffffe27c7f05,
    -4, 0, -3, 188,
    4, 0, 4, 1,
    -4, 0, -4, 5,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE uint64_t expressions_60320433(uint64_t x, uint64_t y) {
  uint64_t t = x * 4;
  uint64_t t2 = t * 2;
  uint64_t t3 = t2 & -8;
  return t3;
}
static const uint64_t expressions_60320433_inputs[] = {
    -24, 0, -3, 0x7bb5ea7dbf837f4a,
    32, 0, 4, 0x7fffffffffffffff,
    0, 0, 0, 1,
    40, 0, 5, 128,
    -8, 0, 0x7fffffffffffffff, 4,
    8, 0, 1, 10,
    -8, 0, -1, 4,
    -1024, 0, -128, 0xa94fcffd6dbcd4d0,
    -1032, 0, -129, -130,
    16, 0, 2, 4,
    -16, 0, -2, 9,
    0, 0, 0, -8,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE uint32_t expressions_62658870(uint32_t x, uint32_t y) {
  return (x * 16 * y) & -32;
}
static const uint64_t expressions_62658870_inputs[] = {
    0, 0, 9, 0,
    16384, 0, 0xffffffe0, 0xffffffe0,
    0xfffefd00, 0, 16, 0xfffffefd,
    0x1f3f20, 0, 498, 257,
    0, 0, 0, 0xffffffff,
    0, 0, 0xffffffff, 0x7fffffff,
    0, 0, 1, 0x80000000,
    0xfffc0500, 0, 0xfffffc05, 16,
    0xfffe2f00, 0, 15, 0xfffffe10,
    512, 0, 32, 1,
    0, 0, 0x80000000, 33,
    0xfdf100, 0, 255, 4079,
};
#endif

#if defined ALL
// From the sketch multiple_masked.
NOINLINE int64_t expressions_82731168(int64_t x, int64_t y) {
  return (int16_t)(x * 8) & -8;
}
static const uint64_t expressions_82731168_inputs[] = {
    568, 0, 71, 7,
    -16384, 0, -2048, 0xd97a7b1406a60bfb,
    0, 0, 0, -13,
    64, 0, 8, 9,
    -24, 0, -3, 1,
    8, 0, 1, 3,
    72, 0, 9, 0xd97a7b1406a60bfb,
    56, 0, 7, 70,
    -64, 0, -8, 12,
    96, 0, 12, 70,
    576, 0, 72, 0x8000000000000000,
    -16384, 0, -2048, -72,
};
#endif

#if defined ALL
// From the sketch negated_product.
NOINLINE int64_t expressions_51323893(int32_t x, int32_t y, int32_t z) {
  int32_t r = x - y * 2;
  return r / 8 + (y > -0x20000000);
}
static const uint64_t expressions_51323893_inputs[] = {
    1, 0, 1, -1, 4,
    0xfffffffff8000001, 0, -1, 0x20000000, 2,
    0xfffffff, 0, -1, 0xffffffffc0000000, 2,
    1, 0, 0, 1, -1,
    0xfffffffff0000002, 0, 0xffffffff80000000, -1, 2,
    0x10000000, 0, 0x7fffffff, 2, 2,
    0x8000000, 0, 1, 0xffffffffe0000000, -1,
    1, 0, 0, -1, -2,
    0xfffffffff8000002, 0, 1, 0x20000000, 2,
    1, 0, -1, 2, 2,
    0xfffffffff8000000, 0, 0xffffffff80000000, 0xffffffffe0000000, 4,
    1, 0, 1, 2, -2,
};
#endif

#if defined ALL
// From the sketch negated_product.
NOINLINE int64_t expressions_90195279(int32_t x, int32_t y, int32_t z) {
  int32_t t = y * 3;
  int32_t t2 = x - t;
  int32_t r = t2;
  return r / 8 + (y == 0x20000000);
}
static const uint64_t expressions_90195279_inputs[] = {
    0xfffffffff4000001, 0, 0, 0x20000000, -2,
    0, 0, -1, -1, 4,
    0xfffffff, 0, 0x7fffffff, 2, 4,
    0, 0, 0, 1, 2,
    0xfffffffffc000000, 0, 0xffffffff80000000, 0xffffffffe0000000, -2,
    0xc000000, 0, 0, 0xffffffffe0000000, -1,
    0, 0, -1, 1, 4,
    0, 0, 1, -1, 4,
    0, 0, 0, 2, 2,
    0xfffffffffc000000, 0, 0xffffffff80000000, 0xffffffffe0000000, 2,
    0, 0, 1, 1, 1,
    0x4000000, 0, 0x7fffffff, 0x20000000, 4,
};
#endif

#if defined ALL
// From the sketch negated_quotient.
NOINLINE int32_t expressions_11920871(int32_t x, int32_t y, int32_t z) {
  return -(INT32_MIN / y);
}
static const uint64_t expressions_11920871_inputs[] = {
    1, 0, 0xffffffff80000000, 0x7fffffff, 7,
    0x12492492, 0, 8, 7, 0xffffffffeafa236e,
    -1, 0, 0xffffffff80000000, 0xffffffff80000001, 7,
    0x15555555, 0, -6, 6, 5,
    -4, 0, 7, 0xffffffffe2c9f772, 1,
    -1, 0, 6, 0xffffffff80000000, 0xffffffff80000000,
    0x20000000, 0, 0xffffffff80000000, 4, 8,
    0x19999999, 0, 8, 5, 9,
    1, 0, 0xffffffff80000000, 0x7fffffff, 0x7ffffffe,
    1, 0, 0xffffffffcf90fafb, 0x7fffffff, 2,
    -1, 0, 0xffffffff91afd8f5, 0xffffffff80000000, 7,
    -1, 0, 7, 0xffffffff80000000, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch negated_quotient.
NOINLINE int32_t expressions_12579966(int32_t x, int32_t y, int32_t z) {
  return -(y / 7 / -z);
}
static const uint64_t expressions_12579966_inputs[] = {
    95, 0, 0xffffffffd20bcf7e, 32766, 49,
    0xfffffffffffac688, 0, 32768, 0xffffffff80000000, 896,
    0, 0, 50, 1, -48,
    936, 0, 127, 32767, 5,
    0, 0, 49, -7, 0xffffffff80000001,
    0, 0, 897, 7, 0x7fffffff,
    0, 0, 0xffffffffeeacee7d, 0xffffffffeeacee7e, 0x7ffffffe,
    0, 0, 0x2258d6b8, 0x7fffffff, 0x7ffffffe,
    0x29cbc14, 0, 32766, 0xffffffff80000000, -7,
    0, 0, 128, 128, 128,
    0xfffffffffffac806, 0, 896, 0xffffffff80000000, 897,
    0x20a59, 0, 0x320bceaf, 0x320bceaf, 897,
};
#endif

#if defined ALL
// From the sketch negated_quotient.
NOINLINE uint32_t expressions_87599197(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = y / -3;
  uint32_t t2 = -t;
  return t2;
}
static const uint64_t expressions_87599197_inputs[] = {
    0, 0, 0x7e040c8b, 8, 0x93a3b9be,
    0xffffffff, 0, 0xfffffffd, 0xfffffffd, 0xfffffffd,
    0, 0, 7, 1, 2,
    0, 0, 0xfffffffe, 111, 3,
    0, 0, 110, 0xfffffffc, 111,
    0, 0, 0xfffffffd, 0, 110,
    0xffffffff, 0, 111, 0xffffffff, 3,
    0, 0, 0xfffffffc, 110, 111,
    0, 0, 0xffffff90, 0xfffffffc, 111,
    0, 0, 0xffffffff, 110, 0xfffffffe,
    0, 0, 0xfffffffe, 3, 111,
    0, 0, 0xfffffffd, 4, 111,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t expressions_6606314(uint64_t x, uint64_t y, int32_t z) {
  int64_t t = (int64_t)(y >> 62);
  return -t;
}
static const uint64_t expressions_6606314_inputs[] = {
    0, 0, -1, 3845, 7,
    -3, 0, 0, -1, 30,
    -1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 7,
    -2, 0, 3844, 0x8000000000000000, 30,
    0, 0, 3904, 0x100000000, 7,
    -3, 0, -3905, -3843, 7,
    -3, 0, 0x695f6717029f97ec, -2, 31,
    0, 0, -3843, 1, 0,
    0, 0, 0xfbf645411b948585, 61, 0,
    -1, 0, 62, 0x59a183ea5805a2dd, 7,
    -3, 0, -3844, -2, 30,
    0, 0, 0, 61, 30,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t expressions_66669575(uint64_t x, uint64_t y, int32_t z) {
  int64_t t = (int64_t)(y >> 63);
  return -t;
}
static const uint64_t expressions_66669575_inputs[] = {
    0, 0, -1, 3970, 7,
    -1, 0, 0, -1, 30,
    -1, 0, -4031, -3968, 7,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 7,
    0, 0, 63, 0x59a183ea5805a2dd, 7,
    0, 0, -3968, 1, 0,
    -1, 0, 3969, 0x8000000000000000, 30,
    -1, 0, -4030, -3969, 31,
    0, 0, 4030, 0x100000000, 7,
    0, 0, 0xfbf645411b948585, 62, 0,
    -1, 0, 0x695f6717029f97ec, -2, 31,
    -1, 0, -3969, -2, 30,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t expressions_74666654(uint64_t x, uint64_t y, int32_t z) {
  int64_t t = (int64_t)(y >> 1);
  return -t;
}
static const uint64_t expressions_74666654_inputs[] = {
    -1, 0, -1, 3, 7,
    0xffffffff80000000, 0, -1, 0x100000000, 7,
    0x8000000000000001, 0, 0, -1, 30,
    0, 0, 0xfbf645411b948585, 0, 0,
    0xc000000000000001, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 7,
    0x8000000000000001, 0, 0x695f6717029f97ec, -2, 31,
    0, 0, -1, 1, 0,
    0xc000000000000000, 0, 2, 0x8000000000000000, 30,
    0x9b8aee1a8d909c64, 0, -3, 0xc8ea23cae4dec739, 30,
    0x8000000000000001, 0, 0, -1, 7,
    0xd32f3e0ad3fd2e92, 0, 1, 0x59a183ea5805a2dd, 7,
    0x8000000000000001, 0, -2, -2, 30,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t expressions_75928840(uint64_t x, uint64_t y, int32_t z) {
  int64_t t = (int64_t)(y >> z);
  return -t;
}
static const uint64_t expressions_75928840_inputs[] = {
    -2, 0, 0xffffffff, 0x100000000, 31,
    0, 0, 0x7fffffffffffffff, 7, 30,
    0x8000000000000001, 0, 0xffffffff, 0x7fffffffffffffff, 0,
    0xfffffffe4e14aa35, 0, 0xd8f5aae58747a25e, 0xd8f5aae58747a25d, 31,
    -1, 0, 0xffffffff, 0xfffffffe, 31,
    0, 0, 0x4e066662676238d7, 0, 7,
    0xfffffffe00000000, 0, 0x100000001, 0x8000000000000000, 30,
    0, 0, 0x100000001, 1, 7,
    0xfffffffc00000001, 0, -1, -2, 30,
    0xffffffffe5f7342a, 0, 0, 0x68232f58391daa6, 30,
    -2, 0, 0x100000000, 0x100000001, 31,
    0, 0, 0, 2, 7,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t expressions_80814993(uint32_t x, uint32_t y, int32_t z) {
  return (y >> 31) * -5;
}
static const uint64_t expressions_80814993_inputs[] = {
    0, 0, 256, 2, 0,
    0xfffffffb, 0, 0xfffffffa, 0xfffffffa, 30,
    0, 0, 2, 0, 31,
    0, 0, 0, 31, 30,
    0, 0, 0x80000001, 1, 0,
    0xfffffffb, 0, 256, 0xfffffffb, 30,
    0xfffffffb, 0, 0x80000001, 0xffffffff, 7,
    0xfffffffb, 0, 256, 0x80000000, 31,
    0, 0, 0xfffffffe, 0x7fffffff, 7,
    0xfffffffb, 0, 2, 0xfffffffc, 0,
    0, 0, 0xcf8ac588, 256, 31,
    0xfffffffb, 0, 3, 0xfffffffb, 30,
};
#endif

#if defined ALL
// From the sketch negated_sum.
NOINLINE int64_t expressions_71849509(int32_t x, int32_t y, int32_t z) {
  int32_t t = y + 0x7fffffff;
  return (x - t) / 4;
}
static const uint64_t expressions_71849509_inputs[] = {
    0x100b42ab, 0, 0x7ffffffe, 0xffffffffbfd2f552, 0xffffffff80000001,
    0xffffffffe0000001, 0, 1, 0, 0xffffffff9ea45637,
    8192, 0, 32767, 0xffffffff80000000, 0xffffffff80000000,
    0xffffffffe0000001, 0, -1, -1, 0xffffffff80000001,
    8191, 0, 32767, 0xffffffff80000001, 4,
    0, 0, -1, 0xffffffff80000000, 0xffffffff80000001,
    0xffffffffe0000001, 0, 0xffffffff80000000, 0xffffffff80000000, 0x7ffffffe,
    1, 0, 0x7fffffff, -4, 0xffffffff80000000,
    0xffffffffe0000002, 0, -2, -7, 0xffffffff80000001,
    0, 0, 0x7ffffffb, -4, 0xffffffff80000001,
    0xffffffffe0002001, 0, 5, -32766, -5,
    0xffffffffe925baea, 0, 0x2496eba4, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch negated_sum.
NOINLINE int64_t expressions_88776863(uint32_t x, uint32_t y, uint32_t z) {
  return (x - (y + 0xffffffffu)) / 4;
}
static const uint64_t expressions_88776863_inputs[] = {
    0x3fffffff, 0, 1, 4, 0,
    0, 0, 0xffffffff, 0xffffffff, 0xfffffffc,
    4, 0, 16, 0, 8,
    0, 0, 0, 1, 0xa99464b5,
    8191, 0, 32761, 0xfffffffe, 32761,
    0x3dce7016, 0, 0xffffffff, 0x8c63fa7, 3,
    0, 0, 0x7fffffff, 0x80000000, 0x7fffffff,
    0x3fffffff, 0, 0xfffffffe, 0, 8,
    0x3fffffff, 0, 0xfffffffd, 2, 0x80c9cedf,
    0x125aa0e9, 0, 4, 0xb6957c5f, 17,
    0x20000000, 0, 0xffffffff, 0x7fffffff, 0,
    1, 0, 9, 4, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch negation_across_division.
NOINLINE int32_t expressions_17965357(int32_t x, int32_t y) {
  return (y * 5) / -x;
}
static const uint64_t expressions_17965357_inputs[] = {
    0, 0, 0x7fffffff, 5,
    -5, 0, 8, 8,
    -5, 0, -31, -32,
    1, 0, -4, 1,
    -5, 0, -1, -1,
    0, 0, 0x7972c5c5, 4,
    -25, 0, 1, 5,
    0, 0, 6, 0,
    0, 0, 28, -3,
    5, 0, -31, 33,
    -1, 0, 24, 5,
    0, 0, 0xffffffff80000001, 4,
};
#endif

#if defined ALL
// From the sketch negation_across_division.
NOINLINE uint64_t expressions_2007680(uint64_t x, uint64_t y) {
  return 100 / -x;
}
static const uint64_t expressions_2007680_inputs[] = {
    0, 0, 9999, 100,
    100, 0, -1, 10098,
    1, 0, -99, 100,
    0, 0, -10098, 1,
    0, 0, 0x8000000000000000, -190,
    0, 0, 2, 0x7fffffffffffffff,
    0, 0, 1, -2,
    0, 0, 0x7fffffffffffffff, 10000,
    33, 0, -3, -2,
    0, 0, 7, -101,
    0, 0, 100, 0x8000000000000000,
    100, 0, -1, 2,
};
#endif

#if defined ALL
// From the sketch negation_across_division.
NOINLINE int64_t expressions_91370555(int64_t x, int64_t y) {
  return 100 / -x;
}
static const uint64_t expressions_91370555_inputs[] = {
    0, 0, 9999, 100,
    -50, 0, 2, 0x7fffffffffffffff,
    100, 0, -1, 10098,
    1, 0, -99, 100,
    0, 0, -10098, 1,
    -100, 0, 1, 0x7ffffffffffffffe,
    -1, 0, 100, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff, 10000,
    -33, 0, 3, 0x8000000000000000,
    33, 0, -3, -2,
    0, 0, 0x8000000000000001, 10098,
    -14, 0, 7, -101,
};
#endif

#if defined ALL
// From the sketch negation_minus.
NOINLINE int64_t expressions_76296252(int64_t x, int64_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = -t;
  int64_t t3 = (int64_t)t2;
  int64_t t4 = t3 - -y;
  int64_t r = t4;
  int64_t t5 = r / 4;
  int32_t t6 = x == INT64_MIN;
  int64_t t7 = t5 + t6;
  return t7;
}
static const uint64_t expressions_76296252_inputs[] = {
    0xe000000000000001, 0, 0x7fffffffffffffff, 0,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1024, 0, -1, 4096,
    0xe000000000000300, 0, 0, 0x8000000000000c00,
    0, 0, 0x8000000000000001, 0x8000000000000001,
    0x1fffffffdfffffff, 0, 1, 0x7fffffff7fffffff,
    0x1fffffffffffffff, 0, -5, 0x7ffffffffffffffa,
    0, 0, 0, 1,
    0, 0, 0, -1,
    0xe000000000000001, 0, 1, 0x8000000000000003,
    0xe000000000000005, 0, 0x8000000000000000, 15,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch negation_minus.
NOINLINE int64_t expressions_91798278(int64_t x, int64_t y) {
  int64_t r = -x - y * 3;
  return r / 4 + (x == INT64_MIN);
}
static const uint64_t expressions_91798278_inputs[] = {
    -2, 0, -1, 4,
    0x1fffffffffffffff, 0, 0x8000000000000001, 0,
    0, 0, 1, -1,
    -1, 0, 0, 2,
    2, 0, -5, -2,
    -5, 0, -5, 9,
    0, 0, 0, 0,
    1, 0, -5, 0,
    0, 0, 1, 0,
    0, 0, -1, 0,
    -1, 0, 1, 1,
    0x1ffffffffffffffd, 0, 0x8000000000000001, 3,
};
#endif

#if defined ALL
// From the sketch offset_made_smaller.
NOINLINE int32_t expressions_25875822(uint32_t x, uint32_t y) {
  return x + 5 >= y;
}
static const uint64_t expressions_25875822_inputs[] = {
    1, 0, 30, 1,
    0, 0, 3, 32767,
    0, 0, 0xfffffffb, 160,
    0, 0, 0xfffffff8, 0xfffffffe,
    1, 0, 0x7fffffff, 0,
    1, 0, 0xfffffffa, 0xfffffffb,
    1, 0, 6, 5,
    1, 0, 0, 1,
    0, 0, 30, 0x7fffffff,
    1, 0, 4, 5,
    0, 0, 5, 0xfffffffe,
    0, 0, 30, 0x80000000,
};
#endif

#if defined ALL
// From the sketch offset_made_smaller.
NOINLINE int32_t expressions_41918420(int32_t x, int32_t y) {
  int32_t t = x + 1;
  int32_t t2 = t == y;
  return t2;
}
static const uint64_t expressions_41918420_inputs[] = {
    1, 0, 0xfffffffff22e56e5, 0xfffffffff22e56e6,
    0, 0, 2, 2,
    0, 0, 3, 0xffffffff80000000,
    0, 0, 0, 3,
    0, 0, 0xffffffff9f2ee83e, 1,
    0, 0, -1, -1,
    0, 0, 1, 0,
    0, 0, -2, -3,
    1, 0, 0x7ffffffe, 0x7fffffff,
    0, 0, 0xffffffff80000000, 0xffffffff80000004,
    0, 0, -1, 2,
    0, 0, -2, -2,
};
#endif

#if defined ALL
// From the sketch offsets_on_both_sides.
NOINLINE int32_t expressions_1258584(uint64_t x, uint64_t y) {
  return x + 1 >= y - 1;
}
static const uint64_t expressions_1258584_inputs[] = {
    1, 0, -2, 3,
    0, 0, 0, 0,
    1, 0, -1, 1,
    1, 0, 1, 2,
    0, 0, 2, -3,
    0, 0, -101, -1,
    0, 0, -1, -2,
    0, 0, -1, 100,
    0, 0, 0, 3,
    0, 0, 3, -1,
    1, 0, 2, 2,
    0, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch offsets_on_both_sides.
NOINLINE int32_t expressions_13038811(int32_t x, int32_t y) {
  return x - 0x7fffffff < y + -100;
}
static const uint64_t expressions_13038811_inputs[] = {
    1, 0, 0x7fffff9b, 0x7fffff9b,
    0, 0, -1, 0xffffffff80000064,
    1, 0, 0, -1,
    0, 0, 0x7fffffff, 0,
    1, 0, 2, 1,
    0, 0, 1, 0xffffffff80000064,
    1, 0, -1, 2,
    1, 0, -1, 0x7fffffff,
    1, 0, 0x7fffffff, 0x7fffff9b,
    1, 0, 0x7fffff9b, 1,
    1, 0, 0, 2,
    0, 0, 0x7ffffffd, 0,
};
#endif

#if defined ALL
// From the sketch offsets_on_both_sides.
NOINLINE int32_t expressions_41018359(uint32_t x, uint32_t y) {
  return x + 0xffffffffu <= y + 5;
}
static const uint64_t expressions_41018359_inputs[] = {
    1, 0, 1, 0xfffffffd,
    0, 0, -2, 2,
    0, 0, 0xffffffff, 0xffffff9b,
    0, 0, 0, 3,
    0, 0, 100, -1,
    1, 0, 3, 3,
    0, 0, 0xfffffffd, 1,
    1, 0, 2, -2,
    0, 0, -1, 0,
    1, 0, 2, 0xfffffffd,
    0, 0, 0xfffffffd, -1,
    0, 0, 0xffffffff, -1,
};
#endif

#if defined ALL
// From the sketch offsets_on_both_sides.
NOINLINE int32_t expressions_8710789(int64_t x, int64_t y) {
  return x + 0x7fffffffffffffffll <= y + 5;
}
static const uint64_t expressions_8710789_inputs[] = {
    0, 0, -1, -2,
    1, 0, 0x8000000000000000, 1,
    0, 0, 0, 0x8000000000000001,
    0, 0, 0x8000000000000001, 0x8000000000000000,
    0, 0, -2, 0x7fffffffffffff9b,
    1, 0, 0x8000000000000003, 0,
    0, 0, -1, -1,
    0, 0, 0x8000000000000000, 0x8000000000000064,
    1, 0, 0x8000000000000003, -2,
    0, 0, 0x8000000000000064, 2,
    1, 0, 0x8000000000000001, -2,
    0, 0, 0, 0x8000000000000064,
};
#endif

#if defined ALL
// From the sketch offsets_on_both_sides.
NOINLINE int32_t expressions_87363405(int32_t x, int32_t y) {
  return x + 1 >= y - 1;
}
static const uint64_t expressions_87363405_inputs[] = {
    1, 0, -2, 0xffffffff80000003,
    0, 0, 0x7fffff9b, 0x7fffffff,
    1, 0, 2, 2,
    0, 0, 0xffffffff80000000, 0,
    1, 0, -1, 0xffffffff80000064,
    0, 0, 0xffffffff80000064, 1,
    1, 0, 0, 2,
    1, 0, 1, 0xffffffff80000001,
    0, 0, 0xffffffff80000001, 0x7fffffff,
    0, 0, 0xffffffff80000064, 0x7fffff9b,
    0, 0, 0xffffffff80000000, 0xffffffff80000003,
    0, 0, -1, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch operands_look_alike.
struct expressions_33067242_Rec {
  uint32_t m;
  uint32_t n;
};
struct expressions_33067242_Rec expressions_33067242_g;
NOINLINE int64_t expressions_33067242_entry(uint32_t x, uint32_t y, int32_t i) {
  expressions_33067242_g.m = x;
  expressions_33067242_g.n = y;
  return (int64_t)((uint32_t)x >> 3) < (int64_t)((uint32_t)x >> 3);
}
NOINLINE int64_t expressions_33067242(uint32_t x, uint32_t y, int32_t i) {
  int64_t outcome = expressions_33067242_entry(x, y, i);
  expressions_33067242_g = (struct expressions_33067242_Rec){0};
  return outcome;
}
static const uint64_t expressions_33067242_inputs[] = {
    0, 0, 3, 2, 0,
    0, 0, 0xfffffffe, 11, 3,
    0, 0, 10, 0xfffffffe, 0,
    0, 0, 0x80000001, 0, 2,
    0, 0, 0, 0xffffffff, 2,
    0, 0, 1, 1, 0,
    0, 0, 0x7fffffff, 0x80000000, 1,
    0, 0, 0xffffffff, 2, 2,
    0, 0, 0x80000000, 0xb575ee00, 2,
    0, 0, 2, 0x7fffffff, 3,
    0, 0, 0xfffffffe, 0xfffffffd, 2,
    0, 0, 1, 0, 2,
};
#endif

#if defined ALL
// From the sketch operands_look_alike.
struct expressions_50133328_Rec {
  uint32_t m;
  uint32_t n;
};
struct expressions_50133328_Rec expressions_50133328_g;
NOINLINE int64_t expressions_50133328_entry(uint32_t x, uint32_t y, int32_t i) {
  expressions_50133328_g.m = x;
  expressions_50133328_g.n = y;
  uint32_t t = x + y;
  int16_t t2 = (int16_t)t;
  uint16_t t3 = (uint16_t)t;
  int64_t t4 = (int64_t)t3;
  return (int64_t)t2 < t4;
}
NOINLINE int64_t expressions_50133328(uint32_t x, uint32_t y, int32_t i) {
  int64_t outcome = expressions_50133328_entry(x, y, i);
  expressions_50133328_g = (struct expressions_50133328_Rec){0};
  return outcome;
}
static const uint64_t expressions_50133328_inputs[] = {
    1, 0, 0, 0xffffffff, 3,
    0, 0, 0x20000, 1, 0,
    0, 0, 0xfffffffe, 2, 0,
    1, 0, 0x80000000, 0xfffffffe, 2,
    0, 0, 0x20001, 0x80000003, 2,
    0, 0, 0x7fffffff, 8, 1,
    1, 0, 0xfffffffd, 0x20000, 0,
    1, 0, 0xffffffff, 0x80000000, 3,
    0, 0, 0, 1, 1,
    1, 0, 0x2598c323, 0x2598c323, 1,
    1, 0, 0x80000000, 0x7fffffff, 2,
    0, 0, 0x20000, 0x7ffe0000, 0,
};
#endif

#if defined ALL
// From the sketch operation_into_choice.
NOINLINE uint32_t expressions_35619818(uint32_t x, uint32_t y) {
  return 100 - (x != x);
}
static const uint64_t expressions_35619818_inputs[] = {
    100, 0, 0, 0xffffffff,
    100, 0, 1, 2,
    100, 0, 0x9ecc012, 0xfffffffe,
    100, 0, 7, 0xffffd8f0,
    100, 0, 0xfffffffe, 0xffffd8f1,
    100, 0, 0xfffffffd, 0xfffffffd,
    100, 0, 0x80000000, 1,
    100, 0, 0xffffffff, 0xffffffff,
    100, 0, 0x7fffffff, 3,
    100, 0, 0, 100,
    100, 0, 0, 3,
    100, 0, 9999, 1,
};
#endif

#if defined ALL
// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_37205852(int64_t x, int64_t y) {
  return (y ? (x | 256) : x) == 0;
}
static const uint64_t expressions_37205852_inputs[] = {
    0, 0, -1, -1,
    0, 0, 0x4000000000000000, 0x8000000000000000,
    0, 0, -2, 1,
    1, 0, 0, 0,
    0, 0, 1, -256,
    0, 0, 1, 0,
    0, 0, 0x8000000000000000, 0,
    0, 0, 0, 2,
    0, 0, -1, -256,
    0, 0, 0x8000000000000000, 1,
    0, 0, 0, 0x8000000000000000,
    0, 0, 0, -256,
};
#endif

#if defined ALL
// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_4717833(int64_t x, int64_t y) {
  int64_t t = 0;
  if (y) {
    t = x | 2;
  } else {
    t = x;
  }
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t expressions_4717833_inputs[] = {
    1, 0, 1, -256,
    0, 0, 0, 0,
    1, 0, 0x8000000000000000, 2,
    1, 0, -1, 0x8000000000000000,
    1, 0, 0x4000000000000000, -1,
    1, 0, -2, 1,
    1, 0, 0x8000000000000000, 0,
    1, 0, 0x8000000000000000, -256,
    1, 0, -2, -256,
    1, 0, -1, -256,
    1, 0, -2, 2,
    1, 0, 1, -1,
};
#endif

// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_47282800(uint32_t x, uint32_t y) {
  uint32_t t = 0;
  if (y) {
    t = x | 2;
  } else {
    t = x;
  }
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t expressions_47282800_inputs[] = {
    1, 0, 1, 1,
    0, 0, 0, 0,
    1, 0, -1, -1,
    1, 0, 0x80000000, 2,
    1, 0, 0, -256,
    1, 0, 1, 0,
    1, 0, -2, 0,
    1, 0, 0x80000000, 0,
    1, 0, 0, 1,
    1, 0, 1, -256,
    1, 0, -2, 1,
    1, 0, -2, 2,
};

#if defined ALL
// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_576673(uint32_t x, uint32_t y) {
  uint32_t t = x | 256;
  uint32_t t2 = y & 7;
  uint32_t t3 = t + t2;
  int32_t t4 = t3 == 0;
  return t4;
}
static const uint64_t expressions_576673_inputs[] = {
    0, 0, -2, -1,
    1, 0, -1, 1,
    0, 0, 0, 2,
    0, 0, 0x80000000, 0,
    0, 0, 1, -256,
    0, 0, -1, 2,
    0, 0, -1, 0,
    0, 0, 0x80000000, -1,
    0, 0, -1, -256,
    0, 0, 0, 0,
    0, 0, -2, 1,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_60521285(int32_t x, int32_t y) {
  int32_t t = x | 256;
  int32_t t2 = t + y;
  int32_t t3 = t2 == 0;
  return t3;
}
static const uint64_t expressions_60521285_inputs[] = {
    0, 0, 0x40000000, -256,
    1, 0, -2, 2,
    0, 0, -1, -1,
    0, 0, 1, 0,
    0, 0, 0xffffffff80000000, -256,
    0, 0, 1, 0xffffffff80000000,
    0, 0, 1, -256,
    0, 0, 0, 0,
    0, 0, -2, -256,
    0, 0, 0x40000000, 1,
    0, 0, -2, -1,
    0, 0, 0x40000000, 2,
};
#endif

#if defined ALL
// From the sketch operation_is_nonzero.
NOINLINE int32_t expressions_64726090(int32_t x, int32_t y) {
  int32_t t = x | 256;
  int32_t t2 = y & 7;
  int32_t t3 = t + t2;
  int32_t t4 = t3 == 0;
  return t4;
}
static const uint64_t expressions_64726090_inputs[] = {
    0, 0, -2, -1,
    1, 0, -1, 1,
    0, 0, 0, 2,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 0,
    0, 0, 1, -256,
    0, 0, -1, 2,
    0, 0, 0xffffffff80000000, 1,
    0, 0, 0x40000000, 0xffffffff80000000,
    0, 0, -1, -256,
    0, 0, -1, 0,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch operation_is_positive.
NOINLINE int64_t expressions_1533198(int64_t x, int64_t y) {
  return (x ? (x > 3) : y) < 0;
}
static const uint64_t expressions_1533198_inputs[] = {
    0, 0, 0x8000000000000000, 0,
    0, 0, 8, 0x23928f6fb7455631,
    1, 0, 0, 0xffffffff80000004,
    0, 0, 0, 2,
    0, 0, 3, 0x61c0a71e95961799,
    0, 0, 1, 1,
    1, 0, 0, 0xffffffff80000005,
    0, 0, -2, 1,
    0, 0, -7, 3,
    0, 0, -1, 0x8000000000000000,
    0, 0, 4, 11,
    0, 0, 2, 12,
};
#endif

#if defined ALL
// From the sketch operation_is_positive.
NOINLINE int64_t expressions_51616559(int64_t x, int64_t y) {
  return (x ? (x > 3) : (int8_t)y) < 0;
}
static const uint64_t expressions_51616559_inputs[] = {
    0, 0, 0x8000000000000000, 0,
    0, 0, 8, 0x23928f6fb7455631,
    0, 0, 0, 2,
    0, 0, 0, 0xffffffff80000005,
    0, 0, 3, 0x61c0a71e95961799,
    0, 0, 1, 1,
    0, 0, -2, 1,
    0, 0, -7, 3,
    0, 0, -1, 0x8000000000000000,
    0, 0, 4, 11,
    0, 0, 2, 12,
    0, 0, 0, 0xffffffff80000004,
};
#endif

#if defined ALL
// From the sketch operation_is_positive.
NOINLINE int64_t expressions_51793440(int32_t x, int32_t y) {
  return ((x > 3) < (y & 127) ? (x > 3) : (y & 127)) / 4;
}
static const uint64_t expressions_51793440_inputs[] = {
    0, 0, 0xffffffff80000001, -3,
    0, 0, 0xffe00, 0xffe01,
    0, 0, 3, 0xffffffff80000000,
    0, 0, 0, -2,
    0, 0, 0xfffffffffff00200, 1,
    0, 0, 0x7fffffff, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 8,
    0, 0, 2, 0,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0xffe00, 0x7fffffff,
    0, 0, 0x7fffffff, -1,
    0, 0, 127, 4,
};
#endif

#if defined ALL
// From the sketch operation_is_positive.
NOINLINE int64_t expressions_56011190(int64_t x, int64_t y) {
  return (x ? (x > 3) : (y & 127)) < 0;
}
static const uint64_t expressions_56011190_inputs[] = {
    0, 0, 128, 127,
    0, 0, 0, 127,
    0, 0, -3, 0x7fffffffffffffff,
    0, 0, 3, 0x7fffffffffffffff,
    0, 0, 1, 1,
    0, 0, 0, 1,
    0, 0, -2, 9,
    0, 0, 0x8000000000000000, 0x8000000000000001,
    0, 0, -1, 0,
    0, 0, 4, 1,
    0, 0, 0, 0xffffffff80000081,
    0, 0, 10, 1,
};
#endif

#if defined ALL
// From the sketch operation_is_positive.
NOINLINE int64_t expressions_59233465(int64_t x, int64_t y) {
  return (x ? (x > 3) : (y | 1)) < 0;
}
static const uint64_t expressions_59233465_inputs[] = {
    0, 0, 2, 1,
    1, 0, 0, 0xffffffff80000003,
    0, 0, 9, 0,
    0, 0, -3, 0x7fffffffffffffff,
    0, 0, 1, 9,
    0, 0, 0, 1,
    0, 0, -2, 9,
    0, 0, 0x8000000000000000, 0x8000000000000001,
    0, 0, -1, 0,
    0, 0, 4, 1,
    0, 0, 3, 0x7fffffffffffffff,
    0, 0, 10, 1,
};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_222079(uint64_t x, uint64_t y, uint64_t z, int32_t w) {
  return x != y && (a4_u8[w] || x == 1 || a4_u8[x & 1] > 9);
}
static const uint64_t expressions_222079_inputs[] = {
    0x61bd6e2caf9d8270, 119, 2, 0, 0, 1,
    0xeab1569b9465d606, 155, 1, 2, 1, 0,
    0x531332746d51fe31, 195, 0, 1, 1, 0,
    0x865d4c98f0932d3b, 23, 1, 0, 0, 2,
    0x4a5614d601f2e4c0, 144, 0, 2, 0, 1,
    0x531332746d51fe31, 195, 0, 0, 1, 1,
    0x69a5de442459e532, 45, 0, 1, 2, 2,
    0xeed3eb88185ba77d, 161, 1, 2, 2, 1,
    0x231fa393d67b6d15, 19, 1, 1, 0, 0,
    0xef5a380c66658eac, 163, 2, 1, 0, 1,
    0x50864e18f85dcf1f, 32, 1, 0, 0, 1,
    0x2699efd220e07c25, 160, 0, 1, 1, 0,
};
static const uint64_t expressions_222079_palette[] = {-2, 8, 2, 1, 0x8000000000000000, 0xfffffffffffc0080, 5, 1};
static const struct Array expressions_222079_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_23578489(uint32_t x, uint32_t y, uint32_t z, int32_t w) {
  return x <= y || (a4_u8[w] && x > y);
}
static const uint64_t expressions_23578489_inputs[] = {
    0xb2f51a20fb01d76, 138, 2, 1, 1, 1,
    0x122849ae9bc411fe, 6, 1, 0, 0, 2,
    0x9d3bfde2c5b46b10, 214, 0, 2, 1, 1,
    0x61bd6e2caf9d8270, 119, 2, 0, 0, 1,
    0x858673be76d921b3, 121, 2, 0, 1, 1,
    0x122849ae9bc411fe, 6, 2, 1, 2, 0,
    0x61bd6e2caf9d828f, 119, 0, 0, 2, 0,
    0x106b8220a15b0bfe, 198, 0, 1, 1, 1,
    0x69a5de442459e532, 45, 2, 2, 1, 0,
    0xf98004df9972d2b7, 38, 0, 2, 0, 2,
    0xf98004df9972d2b7, 134, 0, 0, 1, 2,
    0xf9c1d0442e35770d, 105, 1, 2, 2, 2,
};
static const uint64_t expressions_23578489_palette[] = {11, 0xb7c9c9a9, 3, 0x7bd3e123, 11, 12, -12, 5};
static const struct Array expressions_23578489_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_30718326(int32_t x, int32_t y, int32_t z, int32_t w) {
  return x >= y && (x < z || a4_u8[w]);
}
static const uint64_t expressions_30718326_inputs[] = {
    0xc917cf39ca513f50, 124, 2, 1, 2, 2,
    0x16fbd26ed1afe43f, 188, 1, 0, 0, 1,
    31, 134, 0, 0, 1, 0,
    0x53c64ba92ba465d3, 122, 2, 2, 2, 0,
    0x20e435877ad0c1c6, 215, 2, 0, 0, 2,
    0xafe64a5aa46cf80a, 22, 0, 2, 2, 1,
    0x4c6ec4c844035876, 137, 0, 0, 2, 2,
    0x53d2d5d0992ff80c, 102, 0, 1, 1, 2,
    0xc3ed4cdd91de909a, 187, 1, 0, 1, 0,
    0xc7ed1786b9d1be5b, 12, 0, 0, 0, 1,
    0x16fbd26ed1afe43f, 188, 2, 1, 2, 1,
    0x1a2b04c502a5c9d5, 233, 1, 0, 0, 1,
};
static const uint64_t expressions_30718326_palette[] = {17, 16, 1, 0x7ffffffe, 6, 0xffffffff80000000, 0x80000000, -16};
static const struct Array expressions_30718326_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_32462304(int32_t x, int32_t y, int32_t z, int32_t w) {
  return x != y && (a4_u8[w] || x == 1 || a4_u8[x & 1] > 9);
}
static const uint64_t expressions_32462304_inputs[] = {
    0x65ac8d1554aadfae, 29, 2, 1, 2, 2,
    0xe61ca5c580e815b4, 34, 0, 2, 1, 1,
    0x30356a8f502c423a, 185, 2, 0, 2, 0,
    31, 20, 1, 2, 2, 2,
    0xdb0a0f8f332d536, 192, 1, 1, 2, 2,
    0xe16035e1d7ab5435, 99, 1, 0, 1, 2,
    0x1a20e48d22210d42, 180, 2, 0, 0, 1,
    0x3113e0e241e21d55, 108, 0, 0, 1, 2,
    0xb8a10c9c31f0bbbd, 200, 0, 1, 0, 2,
    0xc771f0ee0b1036e8, 15, 1, 2, 1, 0,
    0xebcc77a789a2fd24, 58, 2, 1, 2, 0,
    0xf84ab0bb443f4cc, 53, 1, 1, 1, 2,
};
static const uint64_t expressions_32462304_palette[] = {0, 0xffffffff80000001, 0x7fffffff, 512, 0x7fffffff, 4, 18, 513};
static const struct Array expressions_32462304_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_3398546(int32_t x, int32_t y, int32_t z, int32_t w) {
  return x >= y && (z < y || a4_u8[w]);
}
static const uint64_t expressions_3398546_inputs[] = {
    0xc917cf39ca513f50, 124, 2, 1, 2, 2,
    0x16fbd26ed1afe43f, 188, 1, 0, 0, 1,
    0x53c64ba92ba465d3, 122, 2, 2, 2, 0,
    0x4c6ec4c844035876, 137, 0, 0, 2, 2,
    0xafe64a5aa46cf80a, 22, 0, 2, 2, 1,
    31, 32, 2, 2, 0, 2,
    0xc3ed4cdd91de909a, 187, 1, 0, 1, 0,
    0x20e435877ad0c1c6, 215, 2, 0, 0, 2,
    0xc39a77bfc2c69718, 201, 1, 1, 0, 1,
    0x53d2d5d0992ff80c, 102, 0, 1, 1, 2,
    0x16fbd26ed1afe43f, 188, 2, 1, 2, 1,
    0x1a2b04c502a5c9d5, 233, 1, 0, 0, 1,
};
static const uint64_t expressions_3398546_palette[] = {17, 16, 1, 0x7ffffffe, 6, 0xffffffff80000000, 0x80000000, -16};
static const struct Array expressions_3398546_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_34455535(uint32_t x, uint32_t y, uint32_t z, int32_t w) {
  return x <= y || (x > y && a4_u8[w]);
}
static const uint64_t expressions_34455535_inputs[] = {
    0xe06ff2f834fe6968, 89, 1, 0, 1, 0,
    0x458413f3bbc66c53, 113, 2, 1, 1, 0,
    0x710ea33484f90322, 47, 0, 2, 1, 0,
    0x3c021d341ed51c7f, 10, 2, 0, 1, 1,
    0xda9717dc176988ff, 86, 1, 0, 2, 2,
    0x618a0ff1a857b75f, 43, 2, 2, 2, 2,
    0xda9717dc176988ff, 8, 0, 0, 2, 2,
    0x14319ac2bab779cb, 120, 1, 2, 2, 2,
    0xb1b65bc7a9b3cfb9, 71, 1, 0, 2, 2,
    0x9b381ddd1b9b75f9, 148, 1, 0, 2, 0,
    0x2699efd220e07c25, 160, 0, 0, 1, 2,
    0x30356a8f502c4259, 185, 1, 0, 1, 2,
};
static const uint64_t expressions_34455535_palette[] = {0x553d390, 0x553d390, 1, 0x553d391, 0, 0x553d38f, 0x553d390, 0xffffffff80000000};
static const struct Array expressions_34455535_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_4297938(uint32_t x, uint32_t y, uint32_t z, int32_t w) {
  return x <= y || (x > z && a4_u8[w]);
}
static const uint64_t expressions_4297938_inputs[] = {
    0x3c021d341ed51c7f, 10, 2, 0, 1, 1,
    0, 122, 2, 1, 0, 0,
    0x9b381ddd1b9b75da, 148, 1, 0, 2, 0,
    0x710ea33484f90322, 47, 0, 2, 1, 0,
    0xe06ff2f834fe6949, 89, 1, 0, 1, 0,
    0x618a0ff1a857b75f, 43, 2, 2, 2, 2,
    0xda9717dc176988ff, 8, 0, 0, 2, 2,
    0x14319ac2bab779cb, 120, 1, 2, 2, 2,
    0x2699efd220e07c25, 160, 0, 0, 1, 2,
    0x30356a8f502c423a, 185, 1, 0, 1, 2,
    0xda9717dc176988e0, 86, 1, 0, 2, 2,
    0x4307b3e93fa9bef2, 132, 0, 0, 0, 0,
};
static const uint64_t expressions_4297938_palette[] = {0x553d390, 0x553d390, 1, 0x553d391, 0, 0x553d38f, 0x553d390, 0xffffffff80000000};
static const struct Array expressions_4297938_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_48393045(uint32_t x, uint32_t y, uint32_t z, int32_t w) {
  return x <= y || (z > y && a4_u8[w]);
}
static const uint64_t expressions_48393045_inputs[] = {
    0xe06ff2f834fe6968, 89, 1, 0, 1, 0,
    0, 122, 2, 1, 0, 0,
    0xda9717dc176988ff, 86, 1, 0, 2, 2,
    0x710ea33484f90322, 47, 0, 2, 1, 0,
    0x3c021d341ed51c7f, 10, 2, 0, 1, 1,
    0x618a0ff1a857b75f, 43, 2, 2, 2, 2,
    0xda9717dc176988ff, 8, 0, 0, 2, 2,
    0x14319ac2bab779cb, 120, 1, 2, 2, 2,
    0xed1939752eb2d8de, 228, 2, 1, 1, 1,
    0xb1b65bc7a9b3cfb9, 71, 1, 0, 2, 2,
    0x9b381ddd1b9b75f9, 148, 1, 0, 2, 0,
    0x2699efd220e07c25, 160, 0, 0, 1, 2,
};
static const uint64_t expressions_48393045_palette[] = {0x553d390, 0x553d390, 1, 0x553d391, 0, 0x553d38f, 0x553d390, 0xffffffff80000000};
static const struct Array expressions_48393045_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch opposite_arm.
NOINLINE int32_t expressions_6520478(int32_t x, int32_t y, int32_t z, int32_t w) {
  return x != y && (a4_u8[w] || z == y || a4_u8[x & 1] > 9);
}
static const uint64_t expressions_6520478_inputs[] = {
    0x65ac8d1554aadfae, 29, 2, 1, 2, 2,
    0xe61ca5c580e815b4, 34, 0, 2, 1, 1,
    0x30356a8f502c423a, 185, 2, 0, 2, 0,
    31, 20, 1, 2, 2, 2,
    0xdb0a0f8f332d536, 192, 1, 1, 2, 2,
    0xe16035e1d7ab5435, 99, 1, 0, 1, 2,
    0x1a20e48d22210d42, 180, 2, 0, 0, 1,
    0x3113e0e241e21d55, 108, 0, 0, 1, 2,
    0xb8a10c9c31f0bbbd, 200, 0, 1, 0, 2,
    0, 116, 2, 0, 1, 1,
    0xc771f0ee0b1036e8, 15, 1, 2, 1, 0,
    0xebcc77a789a2fd24, 58, 2, 1, 2, 0,
};
static const uint64_t expressions_6520478_palette[] = {0, 0xffffffff80000001, 0x7fffffff, 512, 0x7fffffff, 4, 18, 513};
static const struct Array expressions_6520478_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch packed_field_equals_constant.
struct expressions_58004627_PackedRec {
  uint8_t s[7];
  uint32_t a : 7;
  uint32_t b : 20;
  uint32_t c : 4;
} __attribute__((packed));
struct expressions_58004627_PackedRec expressions_58004627_g;
struct expressions_58004627_PackedRec expressions_58004627_h;
static NOINLINE int32_t expressions_58004627_test(int32_t k) {
  return expressions_58004627_g.b != expressions_58004627_h.b || expressions_58004627_g.a != 1;
}
NOINLINE int32_t expressions_58004627_entry(int32_t x, int32_t y) {
  expressions_58004627_g.a = y;
  expressions_58004627_g.b = x;
  int32_t t = ~y;
  expressions_58004627_g.c = t;
  expressions_58004627_h.a = 1;
  expressions_58004627_h.b = y;
  return expressions_58004627_test(0);
}
NOINLINE int32_t expressions_58004627(int32_t x, int32_t y) {
  int32_t outcome = expressions_58004627_entry(x, y);
  expressions_58004627_g = (struct expressions_58004627_PackedRec){0};
  expressions_58004627_h = (struct expressions_58004627_PackedRec){0};
  return outcome;
}
static const uint64_t expressions_58004627_inputs[] = {
    1, 0, 261, 261,
    0, 0, 1, 1,
    1, 0, 261, -1,
    1, 0, -1, 1,
    1, 0, 1, 261,
    1, 0, 1, 5,
    1, 0, 261, 5,
    1, 0, 261, 1,
    1, 0, -1, 5,
    1, 0, 5, -1,
    1, 0, -1, 261,
    1, 0, -1, -1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch packed_field_equals_constant.
struct expressions_7856182_PackedRec {
  uint8_t s[3];
  uint32_t a : 3;
  uint32_t b : 20;
  uint32_t c : 4;
} __attribute__((packed));
struct expressions_7856182_PackedRec expressions_7856182_g;
struct expressions_7856182_PackedRec expressions_7856182_h;
static NOINLINE int32_t expressions_7856182_test(int32_t k) {
  return expressions_7856182_g.b == expressions_7856182_h.b && expressions_7856182_g.a == 1;
}
NOINLINE int32_t expressions_7856182_entry(int32_t x, int32_t y) {
  expressions_7856182_g.a = y;
  expressions_7856182_g.b = x;
  expressions_7856182_g.c = ~y;
  expressions_7856182_h.a = 1;
  expressions_7856182_h.b = y;
  return expressions_7856182_test(0);
}
NOINLINE int32_t expressions_7856182(int32_t x, int32_t y) {
  int32_t outcome = expressions_7856182_entry(x, y);
  expressions_7856182_g = (struct expressions_7856182_PackedRec){0};
  expressions_7856182_h = (struct expressions_7856182_PackedRec){0};
  return outcome;
}
static const uint64_t expressions_7856182_inputs[] = {
    0, 0, 5, 5,
    1, 0, 1, 1,
    0, 0, 1, -1,
    0, 0, -1, 5,
    0, 0, 1, 5,
    0, 0, 5, 261,
    0, 0, 261, 261,
    0, 0, 1, 261,
    0, 0, -1, 261,
    0, 0, 261, 5,
    0, 0, -1, 1,
    0, 0, 261, -1,
};
#endif

#if defined ALL
// From the sketch product_converted.
NOINLINE int64_t expressions_53720914(int32_t x, int32_t y) {
  int32_t t = x * 3;
  uint16_t t2 = (uint16_t)t;
  return t2;
}
static const uint64_t expressions_53720914_inputs[] = {
    36, 0, 12, 0x7fffffff,
    3, 0, 1, 5,
    65533, 0, -1, 0xffffffff80000001,
    59688, 0, 0xffffffffd6054db8, 0xffffffffd6054db8,
    0, 0, 0, 10,
    9, 0, 3, 0x799d2dcb,
    65503, 0, -11, -9,
    12, 0, 4, 3,
    6, 0, 2, -2,
    21, 0, 7, 0xffffffff80000001,
    56165, 0, 0x128c9e77, 12,
    18, 0, 6, 0x799d2dcb,
};
#endif

#if defined ALL
// From the sketch product_converted.
NOINLINE int64_t expressions_95713256(uint32_t x, uint32_t y) {
  uint32_t t = x * 0x10001;
  return (int64_t)t;
}
static const uint64_t expressions_95713256_inputs[] = {
    0x80008, 0, 8, 0,
    0x20001, 0, 65537, 0x7fffffff,
    0xfffdfffe, 0, 0xfffffffe, 6,
    0x80000000, 0, 0x80000000, 0,
    0xfffcfffd, 0, 0xfffffffd, 0xfffdfffe,
    65537, 0, 1, 6,
    0x30002, 0, 65538, 65539,
    0xfffeffff, 0, 0xffffffff, 0xffffffff,
    65536, 0, 65536, 8,
    0x9d2d7f8e, 0, 0x1d9f7f8e, 65536,
    0x30000, 0, 0x30000, 0xffffffff,
    0x70007, 0, 7, 8,
};
#endif

#if defined ALL
// From the sketch product_distributed.
NOINLINE int64_t expressions_10004282(int32_t x, int32_t y) {
  int32_t t = x - 0x19999999;
  int32_t t2 = t * 5;
  int32_t r = t2;
  int32_t t3 = x > 0x19999999;
  int32_t t4 = r + t3;
  return t4;
}
static const uint64_t expressions_10004282_inputs[] = {
    0xffffffff80000012, 0, 3, 0x19999998,
    26, 0, 0x1999999e, 0xfffffffff0a3d708,
    0, 0, 0x19999999, 32767,
    0xffffffff80000003, 0, 0, -28,
    -5, 0, 0x19999998, -1,
    6, 0, 0x1999999a, 0x4bb9213b,
    0xffffffff80000008, 0, 1, 28,
    0xffffffff80000094, 0, 29, 0xfffffffff0a3d708,
    0xffffffff80027ffe, 0, 32767, 0,
    0xffffffff8000001c, 0, 5, 0x2a51b5cc,
    0xffffffff80000017, 0, 4, 9,
    0xffffffff8000001c, 0, 5, -6,
};
#endif

#if defined ALL
// From the sketch product_distributed.
NOINLINE int64_t expressions_22753408(uint64_t x, uint64_t y) {
  uint64_t r = (x - 1) * 1000;
  return r + (x >= 0x4189374bc6a7efull);
}
static const uint64_t expressions_22753408_inputs[] = {
    1000, 0, 2, 0x8d27807789a4590f,
    -1999, 0, 0x7fffffffffffffff, -2,
    0, 0, 1, 0,
    -1000, 0, 0, 2,
    0x624dd2f1a9fbdeb1, 0, 0x8d27807789a4590f, -999,
    0x624dd2f1a9fbe299, 0, 0x8d27807789a45910, 0,
    0xf3e58, 0, 1000, 127,
    0xf4240, 0, 1001, 0xb9647c16ba9cde42,
    -999, 0, 0x8000000000000000, -3,
    -615, 0, 0x4189374bc6a7f0, 0x72d87f88765ba6f1,
    0xf4628, 0, 1002, 1,
    -2616, 0, 0x4189374bc6a7ee, 1,
};
#endif

#if defined ALL
// From the sketch product_divided.
NOINLINE int64_t expressions_38526956(uint64_t x, uint64_t y) {
  uint64_t t = (x * 3 * y) / 3;
  uint64_t t2 = t * -3;
  return t2;
}
static const uint64_t expressions_38526956_inputs[] = {
    31, 0, -2, 5,
    -42, 0, 7, 2,
    0, 0, 0, 0x7fffffffffffffff,
    -483, 0, -23, -7,
    4, 0, 1, -1,
    0, 0, 2, 0,
    0x8000000000000002, 0, 0x8000000000000000, -7,
    -36, 0, -2, -6,
    0x8000000000000005, 0, 0x7fffffffffffffff, 1,
    0x800000000000000b, 0, 3, 0x7fffffffffffffff,
    0, 0, -1, 0,
    0, 0, 0, 0,
};
#endif

// From the sketch product_divided.
NOINLINE int64_t expressions_43777231(int64_t x, int64_t y) {
  return (x * 6 + 12) / 6;
}
static const uint64_t expressions_43777231_inputs[] = {
    14, 0, 12, 0x93150416dd883442,
    0xfb1717c19ec7bf3e, 0, 0xfb1717c19ec7bf3c, 0x8000000000000001,
    2, 0, 0, 0,
    9, 0, 7, 0xe2e3ca87c636ab27,
    0, 0, -2, -73,
    -1, 0, -3, 24576,
    8, 0, 6, 24575,
    7, 0, 5, 11,
    3, 0, 1, 73,
    0x1fffffff, 0, 0x1ffffffd, 0x7fffffffffffffff,
    74, 0, 72, 13,
    14, 0, 12, 11,
};

#if defined ALL
// From the sketch product_divided.
NOINLINE int64_t expressions_77398870(int32_t x, int32_t y) {
  int32_t t = x * 3;
  int32_t t2 = t / 3;
  return t2;
}
static const uint64_t expressions_77398870_inputs[] = {
    1, 0, 1, 0x7fffffff,
    -3, 0, -3, 8,
    0x1a6265c6, 0, 0x1a6265c6, -9,
    -8, 0, -8, 5,
    0, 0, 0, 6,
    3, 0, 3, 3,
    -1, 0, -1, 3,
    4, 0, 4, 0xffffffffb554bfc7,
    2, 0, 2, 4,
    9, 0, 9, 4,
    9, 0, 9, 0x7ffffffe,
    8, 0, 8, 9,
};
#endif

#if defined ALL
// From the sketch product_divided.
NOINLINE int64_t expressions_94204761(int64_t x, int64_t y) {
  return ((int16_t)(x * 2) / 2) * 2;
}
static const uint64_t expressions_94204761_inputs[] = {
    -2, 0, 0xffffffff7fffffff, -4,
    2, 0, 1, 2,
    0, 0, 0, 0,
    6, 0, 3, -1,
    12, 0, 6, -2,
    4, 0, 2, 6,
    -5600, 0, 0xcf9bdaee61f17510, 0x7fffffffffffffff,
    -6, 0, -3, -3,
    -2, 0, -1, 0,
    0, 0, 0x80000000, 0,
    -2, 0, 0x7fffffff, 8,
    2, 0, 1, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch product_masked.
NOINLINE uint64_t expressions_16298549(uint64_t x) {
  return (x * 2) & 7;
}
static const uint64_t expressions_16298549_inputs[] = {
    2, 0, 9,
    0, 0, 0,
    6, 0, -5,
    2, 0, 1,
    4, 0, 2,
    4, 0, 0xbb2f778f04fbf572,
    6, 0, 3,
    6, 0, -1,
    0, 0, 0x8000000000000000,
    6, 0, 0x7fffffffffffffff,
    0, 0, 0x2ed546004fa481c0,
    0, 0, 0x5b2daf51b825a524,
};
#endif

#if defined ALL
// From the sketch product_of_converted.
NOINLINE int64_t expressions_19591147(uint32_t x, uint32_t y) {
  int32_t r = (int8_t)(x + 7) * 3;
  return r / 3;
}
static const uint64_t expressions_19591147_inputs[] = {
    7, 0, 0xfffffe00, 129,
    0, 0, 0xfffffff9, 8,
    -121, 0, 128, 21,
    10, 0, 3, 0xdd2e9a58,
    -90, 0, 0xd2e22a9f, 0xfffffffe,
    -1, 0, 0xfffffff8, 513,
    1, 0, 0xfffffffa, 128,
    6, 0, 0xffffffff, 7,
    15, 0, 8, 127,
    14, 0, 7, 4,
    8, 0, 1, 0,
    13, 0, 6, 129,
};
#endif

#if defined ALL
// From the sketch products_apart_in_signed_sum.
NOINLINE int32_t expressions_11101237(uint32_t x, uint32_t y, uint32_t k, uint32_t m, uint32_t w) {
  return x * k + w + y * m > w;
}
static const uint64_t expressions_11101237_inputs[] = {
    0, 0, 0x55555555, 1, 2, 3, -1,
    1, 0, 1, 0x55555555, 3, 2, 0,
    0, 0, 1, 1, 2, 2, -1,
    0, 0, 0x55555555, 0x3fffffff, 3, 2, -1,
    1, 0, 1, 0x55555555, 2, 3, 0,
    1, 0, 0x3fffffff, 0x3fffffff, 3, 3, 0,
    1, 0, 1, 1, 3, 2, 0,
    0, 0, 0x3fffffff, 1, 2, 2, -1,
    1, 0, 0x55555555, 0x55555555, 3, 2, 0,
    0, 0, 0x3fffffff, 1, 2, 3, -1,
    0, 0, 0x55555555, 0x55555555, 2, 2, -1,
    1, 0, 0x55555555, 1, 2, 3, 0,
};
#endif

#if defined ALL
// From the sketch products_apart_in_signed_sum.
NOINLINE int32_t expressions_12745625(int64_t x, int64_t y, int64_t k, int64_t m, int64_t w) {
  return y * m + (w + x * k) < w;
}
static const uint64_t expressions_12745625_inputs[] = {
    0, 0, 0x1fffffffffffffff, 1, 2, 3, 0x8000000000000000,
    0, 0, 1, 0x1fffffffffffffff, 3, 2, -1,
    0, 0, 0x1fffffffffffffff, 1, 3, 2, 0xc000000000000000,
    0, 0, 1, 0x2aaaaaaaaaaaaaaa, 2, 3, 0x8000000000000000,
    0, 0, 1, 0x2aaaaaaaaaaaaaaa, 3, 3, 0x8000000000000000,
    0, 0, 1, 0x2aaaaaaaaaaaaaaa, 2, 3, -1,
    0, 0, 0x2aaaaaaaaaaaaaaa, 1, 2, 3, 0x8000000000000000,
    0, 0, 1, 1, 2, 2, 0xc000000000000000,
    0, 0, 1, 0x2aaaaaaaaaaaaaaa, 2, 2, 0xc000000000000000,
    0, 0, 0x1fffffffffffffff, 0x2aaaaaaaaaaaaaaa, 2, 3, 0xc000000000000000,
    0, 0, 0x2aaaaaaaaaaaaaaa, 1, 3, 3, 0xc000000000000000,
    0, 0, 1, 0x1fffffffffffffff, 3, 2, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch products_apart_in_signed_sum.
NOINLINE int32_t expressions_1642875(int64_t x, int64_t y, int64_t k, int64_t m, int64_t w) {
  return x * k + w + y * m > w;
}
static const uint64_t expressions_1642875_inputs[] = {
    1, 0, 1, 0x1fffffffffffffff, 3, 2, 0x8000000000000000,
    1, 0, 0x1fffffffffffffff, 1, 2, 3, -1,
    1, 0, 1, 0x2aaaaaaaaaaaaaaa, 2, 3, -1,
    1, 0, 0x2aaaaaaaaaaaaaaa, 1, 2, 3, 0xc000000000000000,
    1, 0, 1, 1, 2, 2, 0x8000000000000000,
    1, 0, 1, 0x2aaaaaaaaaaaaaaa, 3, 3, 0x8000000000000000,
    1, 0, 1, 0x1fffffffffffffff, 2, 2, -1,
    1, 0, 0x2aaaaaaaaaaaaaaa, 0x1fffffffffffffff, 3, 3, 0x8000000000000000,
    1, 0, 0x2aaaaaaaaaaaaaaa, 0x2aaaaaaaaaaaaaaa, 3, 2, 0x8000000000000000,
    1, 0, 1, 0x2aaaaaaaaaaaaaaa, 2, 3, 0xc000000000000000,
    1, 0, 0x2aaaaaaaaaaaaaaa, 0x1fffffffffffffff, 2, 2, 0xc000000000000000,
    1, 0, 0x1fffffffffffffff, 0x1fffffffffffffff, 2, 2, 0xc000000000000000,
};
#endif

#if defined ALL
// From the sketch products_brought_together.
NOINLINE int64_t expressions_19270312(int32_t x, int32_t y, int32_t z, int32_t w) {
  int32_t t = y * z;
  int32_t t2 = (w - x * z) + t;
  int32_t r = t2;
  int32_t t3 = r < 0;
  return t3;
}
static const uint64_t expressions_19270312_inputs[] = {
    0, 0, 129, 128, 0, 0x4236a88c,
    1, 0, 4, 0x7fffffff, -1, -1,
    0, 0, 0, 0xffffffffa3f8ed0d, -1, 0xffffffffa3f8ed0d,
    1, 0, -1, 128, 129, 0xffffffff80000000,
    1, 0, 129, -1, 128, 0,
    1, 0, 0, 0, -3, -1,
    0, 0, 129, 0xffffffffe67096ca, 1, 0x7ffffffe,
    0, 0, 0, 7, 127, 1,
    0, 0, 0x7fffffff, 0, 0, 0x7fffffff,
    0, 0, 0xffffffff80000081, -1, 0, 0,
    1, 0, 1, 2, -2, 0xffffffff80000002,
    1, 0, -128, 1, -2, 128,
};
#endif

#if defined ALL
// From the sketch products_brought_together.
NOINLINE int64_t expressions_57060882(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
  uint32_t t = y * z;
  uint32_t r = t + (w - x * z);
  return r;
}
static const uint64_t expressions_57060882_inputs[] = {
    0xcd09743d, 0, 0xfffffffe, 9, 0x6fbb0a92, 0xfffffff7,
    11, 0, 0, 0, 0, 11,
    2, 0, 19, 10, 1, 11,
    0xffffffb0, 0, 0xffffffff, 0xfffffff5, 9, 10,
    12, 0, 10, 0x7fffffff, 0x7fffffff, 1,
    1, 0, 0xfffffff6, 0xfffffff7, 0xfffffff7, 10,
    0xffffffff, 0, 9, 0x80000000, 10, 89,
    0x80000001, 0, 11, 7, 0x80000000, 0x80000001,
    0xd3726df0, 0, 0xd3726dee, 0xfffffffe, 0xffffffff, 0,
    0xd95c048d, 0, 0x80000000, 11, 0xd994006a, 0x7fffffff,
    1118, 0, 0xffffff9b, 11, 10, 0xfffffffe,
    0xfffffff3, 0, 11, 0xffffffff, 1, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch products_brought_together.
NOINLINE int64_t expressions_64215069(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
  uint32_t r = w + x * 2 + y * 2;
  return r;
}
static const uint64_t expressions_64215069_inputs[] = {
    28, 0, 7, 5, 6, 4,
    0xfffffff5, 0, 0xfffffffe, 0xfffffffe, 4, 0xfffffffd,
    0x1fffd, 0, 0, 65534, 0, 1,
    0xfffffffe, 0, 1, 0x7fffffff, 0x1c984cf5, 0xfffffffe,
    0, 0, 3, 2, 0x11830ea6, 0xfffffff6,
    13, 0, 4, 0, 4, 5,
    0x7256f7fc, 0, 0x81e08b4d, 0xb74af0b1, 0, 0,
    0x977031df, 0, 0xcbb818ea, 1, 0xfffffffe, 9,
    0xffffffff, 0, 8, 0xfffffff3, 8, 9,
    13, 0, 6, 3, 0x6111bc5b, 0xfffffffb,
    0x22504636, 0, 0x1128231c, 0xffffffff, 8, 0,
    2, 0, 0x80000000, 2, 0xfffffffe, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch range_at_the_ends.
NOINLINE int32_t expressions_1164799(int8_t x) {
  return (uint8_t)(x - (uint8_t)127) > 3 && x <= -126;
}
static const uint64_t expressions_1164799_inputs[] = {
    0, 0, 6,
    0, 0, 127,
    0, 0, -125,
    0, 0, -126,
    0, 0, 126,
    0, 0, -128,
    0, 0, -1,
    0, 0, 3,
    0, 0, 0,
    0, 0, -127,
    0, 0, -2,
    0, 0, 1,
};
#endif

#if defined ALL
// From the sketch range_at_the_ends.
NOINLINE int32_t expressions_7779677(uint8_t x) {
  return x != 1 && (uint8_t)(x - (uint8_t)255) > 9;
}
static const uint64_t expressions_7779677_inputs[] = {
    0, 0, 0,
    1, 0, 254,
    0, 0, 255,
    1, 0, 9,
    0, 0, 1,
    0, 0, 2,
    1, 0, 185,
    1, 0, 127,
    1, 0, 128,
    0, 0, 8,
    1, 0, 126,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch range_at_the_ends.
NOINLINE int32_t expressions_96065437(uint8_t x) {
  return x != (uint8_t)255 && x > (uint8_t)255;
}
static const uint64_t expressions_96065437_inputs[] = {
    0, 0, 1,
    0, 0, 254,
    0, 0, 255,
    0, 0, 0,
    0, 0, 127,
    0, 0, 2,
    0, 0, 143,
    0, 0, 3,
    0, 0, 128,
    0, 0, 215,
    0, 0, 8,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch range_of_masked.
NOINLINE int32_t expressions_12933071(uint32_t x) {
  int32_t t = (x & -2) < 9;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = (x & -2) > 16;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  return t2;
}
static const uint64_t expressions_12933071_inputs[] = {
    0, 0, 10,
    1, 0, -1,
    1, 0, 1,
    0, 0, 17,
    1, 0, 6,
    1, 0, 8,
    1, 0, 0,
    1, 0, 22,
    1, 0, 24,
    1, 0, 23,
    0, 0, 14,
    1, 0, 4,
};
#endif

#if defined ALL
// From the sketch range_of_masked.
NOINLINE int32_t expressions_28328181(uint32_t x) {
  uint32_t t = x & -2;
  int32_t t2 = 0;
  if (t >= 8) {
    t2 = (t <= 15) != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_28328181_inputs[] = {
    1, 0, 14,
    0, 0, -1,
    0, 0, 1,
    1, 0, 9,
    0, 0, 17,
    0, 0, 7,
    1, 0, 15,
    1, 0, 11,
    1, 0, 13,
    0, 0, 25,
    0, 0, 29,
    0, 0, 19,
};
#endif

#if defined ALL
// From the sketch range_of_masked.
NOINLINE int32_t expressions_32427258(uint16_t x) {
  return (x & 31) >= 16 && (x & 31) <= 22;
}
static const uint64_t expressions_32427258_inputs[] = {
    1, 0, 16,
    0, 0, 23,
    0, 0, 1,
    0, 0, 0,
    0, 0, -1,
    1, 0, 17,
    0, 0, 15,
    1, 0, 21,
    0, 0, 7,
    0, 0, 14,
    0, 0, 27,
    0, 0, 31,
};
#endif

#if defined ALL
// From the sketch range_of_narrowed.
NOINLINE int32_t expressions_24513267(uint32_t x) {
  return (uint8_t)x > 3 && (uint8_t)x < 7;
}
static const uint64_t expressions_24513267_inputs[] = {
    1, 0, 65542,
    0, 0, 7,
    1, 0, 4,
    0, 0, 3,
    0, 0, 100,
    1, 0, -251,
    1, 0, 5,
    1, 0, 65541,
    1, 0, 261,
};
#endif

#if defined ALL
// From the sketch range_of_narrowed.
NOINLINE int32_t expressions_62425929(uint64_t x) {
  return (uint64_t)x == 5 || x == 6;
}
static const uint64_t expressions_62425929_inputs[] = {
    0, 0, 4,
    1, 0, 5,
    0, 0, -251,
    1, 0, 6,
    0, 0, 7,
    0, 0, 3,
    0, 0, 65541,
    0, 0, 65542,
    0, 0, 261,
    0, 0, 100,
};
#endif

#if defined ALL
// From the sketch range_of_narrowed.
NOINLINE int32_t expressions_75534800(uint32_t x) {
  return (int8_t)x != 5 && x != 4;
}
static const uint64_t expressions_75534800_inputs[] = {
    1, 0, 6,
    0, 0, 65541,
    0, 0, 4,
    1, 0, 3,
    1, 0, 100,
    0, 0, -251,
    1, 0, 65542,
    0, 0, 261,
    1, 0, 7,
};
#endif

#if defined ALL
// From the sketch range_of_offset.
NOINLINE int32_t expressions_29204(int32_t x) {
  return (uint32_t)x + 1 > 5 && x > 0x7fffffff;
}
static const uint64_t expressions_29204_inputs[] = {
    0, 0, 0xffffffff80000000,
    0, 0, -1,
    0, 0, 5,
    0, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000001,
    0, 0, 1,
    0, 0, -2,
    0, 0, 4,
    0, 0, 2,
    0, 0, 3,
};
#endif

// From the sketch range_of_offset.
NOINLINE int32_t expressions_43861387(int32_t x) {
  int32_t t = x - 20;
  int32_t t2 = t < 0x7fffffff;
  int32_t t3 = 0;
  if (t2) {
    int32_t t4 = x < 20;
    int32_t t5 = t4 != 0;
    t3 = t5;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t expressions_43861387_inputs[] = {
    0, 0, 0x7fffffff,
    1, 0, 19,
    0, 0, 20,
    1, 0, 1,
    1, 0, -8,
    0, 0, 21,
    0, 0, 0x335b86e0,
    1, 0, 0xffffffff80000014,
    1, 0, 7,
    1, 0, 0,
    1, 0, 0xffffffff9df17279,
    1, 0, -1,
};

#if defined ALL
// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_14300600(uint64_t x) {
  return x < 1 || x > 0x7ffffffffffffffell;
}
static const uint64_t expressions_14300600_inputs[] = {
    0, 0, 0x7ffffffffffffffe,
    1, 0, 0x8000000000000000,
    1, 0, 0,
    0, 0, 1,
    0, 0, 0x7ffffffffffffffd,
    1, 0, 0x7fffffffffffffff,
    1, 0, -2,
    1, 0, -1,
    1, 0, 0x902b6a0b77a1f53d,
    0, 0, 2,
    0, 0, 4,
    0, 0, 0x141cf3adf1fe72bd,
};
#endif

#if defined ALL
// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_21479863(uint64_t x) {
  return x < 9 || x > 0x7fffffffffffffffll;
}
static const uint64_t expressions_21479863_inputs[] = {
    1, 0, 0x8000000000000000,
    0, 0, 10,
    1, 0, 1,
    1, 0, -2,
    0, 0, 0x7fffffffffffffff,
    1, 0, 7,
    0, 0, 0x7ffffffffffffffe,
    1, 0, -1,
    1, 0, 0x902b6a0b77a1f53d,
    1, 0, 8,
    1, 0, 0,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_41789076(uint8_t x) {
  int32_t t = x >= 1;
  int32_t t2 = 0;
  if (t) {
    int32_t t3 = x <= (int8_t)127;
    t2 = t3 != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t expressions_41789076_inputs[] = {
    1, 0, 127,
    0, 0, 128,
    0, 0, 0,
    1, 0, 1,
    1, 0, 2,
    0, 0, 254,
    1, 0, 5,
    0, 0, 155,
    0, 0, 255,
    1, 0, 126,
    1, 0, 63,
    1, 0, 62,
};
#endif

#if defined ALL
// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_44004507(uint64_t x) {
  return x < 1 || x > 0x3fffffffffffffffll;
}
static const uint64_t expressions_44004507_inputs[] = {
    0, 0, 0x3fffffffffffffff,
    1, 0, 0x8000000000000000,
    1, 0, 0,
    0, 0, 1,
    0, 0, 0x3ffffffffffffffe,
    1, 0, -2,
    1, 0, 0x7fffffffffffffff,
    1, 0, -1,
    1, 0, 0x902b6a0b77a1f53d,
    0, 0, 2,
    1, 0, 0x4000000000000000,
    0, 0, 4,
};
#endif

// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_8473152(uint64_t x) {
  return x < 2 || x > 0x7fffffffffffffffll;
}
static const uint64_t expressions_8473152_inputs[] = {
    1, 0, 0x8000000000000000,
    0, 0, 2,
    1, 0, 1,
    1, 0, -2,
    0, 0, 0x7fffffffffffffff,
    0, 0, 3,
    1, 0, 0,
    0, 0, 0x7ffffffffffffffe,
    1, 0, -1,
    1, 0, 0x902b6a0b77a1f53d,
    0, 0, 4,
    0, 0, 0x141cf3adf1fe72bd,
};

#if defined ALL
// From the sketch range_of_positive_half.
NOINLINE int32_t expressions_87373954(uint64_t x) {
  return x < 1 || x > 0x7fffffffffffffffll;
}
static const uint64_t expressions_87373954_inputs[] = {
    0, 0, 0x7fffffffffffffff,
    1, 0, 0x8000000000000000,
    1, 0, 0,
    0, 0, 1,
    1, 0, -2,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 0x141cf3adf1fe72bd,
    0, 0, 2,
    1, 0, -1,
    1, 0, 0x902b6a0b77a1f53d,
    0, 0, 4,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch range_of_truth_value.
NOINLINE int32_t expressions_29822982(uint32_t x) {
  return (x > 5) + 1 > 1 && x > 5;
}
static const uint64_t expressions_29822982_inputs[] = {
    1, 0, 0xffffffff,
    0, 0, 5,
    1, 0, 6,
    0, 0, 1,
    0, 0, 0,
    1, 0, 0x80000000,
    1, 0, 0xb1db516a,
    1, 0, 0xad636405,
    1, 0, 0x7fffffff,
    0, 0, 4,
    0, 0, 3,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch range_of_two_tests.
NOINLINE int32_t expressions_18783081(uint16_t x, uint16_t y) {
  int32_t t = x <= 11;
  int32_t t2 = !t;
  int32_t t3 = 0;
  if (t2) {
    t3 = 1;
  } else {
    int32_t t4 = y <= 0;
    int32_t t5 = t4 != 0;
    t3 = t5;
  }
  return t3;
}
static const uint64_t expressions_18783081_inputs[] = {
    0, 0, 10, 63488,
    1, 0, 0, 0,
    1, 0, 32767, 5,
    0, 0, 11, 1,
    0, 0, 3, 11,
    0, 0, 1, 33675,
    0, 0, 11, 32767,
    0, 0, 6, 14734,
    1, 0, 65535, 8,
    1, 0, 65526, 0,
    1, 0, 65533, 65535,
    0, 0, 2, 65535,
};
#endif

#if defined ALL
// From the sketch range_of_two_tests.
NOINLINE int32_t expressions_58162003(uint16_t x, uint16_t y) {
  return (!(x > 10)) || !(x > -1);
}
static const uint64_t expressions_58162003_inputs[] = {
    0, 0, 65535, 2,
    1, 0, 1, 23213,
    1, 0, 0, 4,
    1, 0, 9, 11,
    0, 0, 58012, 65535,
    0, 0, 56323, 65534,
    1, 0, 8, 11,
    0, 0, 32768, 65535,
    0, 0, 32767, 65535,
    0, 0, 11, 65534,
    0, 0, 43, 0,
    0, 0, 55296, 10240,
};
#endif

#if defined ALL
// From the sketch range_through_conversion.
NOINLINE int32_t expressions_22869452(uint32_t x) {
  int32_t t = 0;
  if ((int64_t)x >= 0) {
    int32_t t2 = x >= 255;
    int32_t t3 = t2 != 0;
    t = t3;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t expressions_22869452_inputs[] = {
    0, 0, 0,
    1, 0, 0x80000000,
    0, 0, 1,
    1, 0, 255,
    1, 0, 256,
    1, 0, 0xffffff01,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff,
    1, 0, 0xfffffffe,
    0, 0, 254,
    1, 0, 65024,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch ranges_side_by_side.
NOINLINE int32_t expressions_6114166(uint64_t x) {
  return (!(x >= 0 && x <= 4)) || !(x >= 5 && x <= 4);
}
static const uint64_t expressions_6114166_inputs[] = {
    1, 0, 3,
    1, 0, 6,
    1, 0, 0,
    1, 0, 1,
    1, 0, 4,
    1, 0, 2,
    1, 0, 5,
    1, 0, -1,
    1, 0, 7,
    1, 0, 9,
    1, 0, 8,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch ranges_side_by_side.
NOINLINE int32_t expressions_92602051(int8_t x) {
  return x >= 3 && x <= 7 && !(x >= 8 && x <= 12);
}
static const uint64_t expressions_92602051_inputs[] = {
    1, 0, 7,
    0, 0, 10,
    1, 0, 3,
    0, 0, 2,
    1, 0, 6,
    1, 0, 4,
    0, 0, 8,
    0, 0, 11,
    0, 0, 12,
    0, 0, 13,
    0, 0, 9,
    1, 0, 5,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE int64_t expressions_20388937(int64_t x, int64_t y) {
  return (x + (x / 10 - 1)) - 10;
}
static const uint64_t expressions_20388937_inputs[] = {
    1, 0, 11, 0x7ffffffffffffffe,
    -9, 0, 2, 3,
    0xdf7cdd374367d0d0, 0, 0xe271834983188f52, 10,
    0xeb473e95e631a6, 0, 0xd5e3ad42742d2d, -2,
    0xc7ce15aa02589a42, 0, 0xcce9e52630ada38b, 0x8000000000000000,
    -11, 0, 0, 0x7fffffffffffffff,
    97, 0, 99, 100,
    -12, 0, -1, 5,
    -10, 0, 1, 11,
    -13, 0, -2, 0x7ffffffffffffffe,
    0, 0, 10, 10,
    -2, 0, 9, -3,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE int64_t expressions_33138675(int64_t x, int64_t y) {
  return (int32_t)x + (x / 10) * y;
}
static const uint64_t expressions_33138675_inputs[] = {
    7170, 0, 10239, -3,
    0xe271834906311eac, 0, 0xe271834983188f52, 10,
    -1, 0, -1, 5,
    140, 0, 100, 4,
    1, 0, 1, 0x2bd34f477d283e66,
    0x26666666666695fe, 0, 0x8000000000004401, -3,
    0, 0, 0, 6,
    -7, 0, -7, 10,
    -120, 0, -100, 2,
    21, 0, 18, 3,
    -1, 0, -1, 0x8000000000000008,
    2, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE int64_t expressions_4556190(int64_t x, int64_t y) {
  return (int32_t)x + (y / 10) * -10;
}
static const uint64_t expressions_4556190_inputs[] = {
    0x8000000000000013, 0, 11, 0x7ffffffffffffffe,
    1, 0, 0x8000000000000001, 9,
    0x1f8e88ad104b102e, 0, 0x8000000000000000, 0xe0717752efb4efd2,
    110, 0, 100, -11,
    0xffffffff83188f48, 0, 0xe271834983188f52, 10,
    0x7fffffffffffffe3, 0, -1, 0x8000000000000014,
    0, 0, 0, 2,
    0x8000000000000007, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    -1, 0, -1, 5,
    0xd42cb0b882d7c1a3, 0, 1, 0x2bd34f477d283e66,
    0x7fffffffffffffff, 0, 0x8000000000000007, 0x8000000000000000,
    -99, 0, -99, 0,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE int64_t expressions_49175263(int64_t x, int64_t y) {
  return (int32_t)x + (x / 10) * 10;
}
static const uint64_t expressions_49175263_inputs[] = {
    21, 0, 11, 0x7ffffffffffffffe,
    0xe271834906311eac, 0, 0xe271834983188f52, 10,
    -1, 0, -1, 5,
    200, 0, 100, 4,
    0x8000000000000009, 0, 0x8000000000000001, 10239,
    0x7fffffffffffffe3, 0, 0x7ffffffffffffff5, 0x7ffffffffffffffe,
    0x8000000000000008, 0, 0x8000000000000000, 0xe0717752efb4efd2,
    1, 0, 1, 0x2bd34f477d283e66,
    20469, 0, 10239, -3,
    0x7ffffffffffffff7, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    -200, 0, -100, 2,
    -20469, 0, -10239, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE uint32_t expressions_53390032(uint32_t x, uint32_t y) {
  return x + (x / 7) * -7;
}
static const uint64_t expressions_53390032_inputs[] = {
    2, 0, 2, 1,
    5, 0, 0xffffffd0, 4,
    0, 0, 7, 0xffffffd6,
    1, 0, 0xfffffffd, 0xffffffd0,
    0, 0, 0, 0,
    2, 0, 0x80000000, 0,
    1, 0, 1, 0,
    3, 0, 0xffffffff, 0xfffffffe,
    4, 0, 0x80000002, 0,
    4, 0, 0xffffffcf, 1,
    4, 0, 0xfffffff9, 7,
    2, 0, 2, 3,
};
#endif

#if defined ALL
// From the sketch remainder_spelt_as_sum.
NOINLINE int64_t expressions_92446406(int64_t x, int64_t y) {
  return (int32_t)x + (x / 10) * -10;
}
static const uint64_t expressions_92446406_inputs[] = {
    1, 0, 11, 0x7ffffffffffffffe,
    -9, 0, -9, 3,
    0x7ffffffffffffff8, 0, 0x8000000000000000, 0xe0717752efb4efd2,
    0, 0, -10, 11,
    0x8000000000000007, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    -1, 0, -1, 5,
    1, 0, 1, 0x2bd34f477d283e66,
    2, 0, 2, 6,
    -9, 0, -99, 10,
    0x8000000000000008, 0, 0x7ffffffffffffff6, 0x7fffffffffffffff,
    9, 0, 9, -3,
    0, 0, -100, 2,
};
#endif

#if defined ALL
// From the sketch rotate_by_constants.
NOINLINE int32_t expressions_38171873(int32_t x, int32_t y) {
  int32_t t = x << 1;
  int32_t t2 = x >> 31;
  int32_t t3 = t ^ t2;
  return t3;
}
static const uint64_t expressions_38171873_inputs[] = {
    6, 0, 3, 0x77ed22b1,
    0, 0, 0, 0x7fffffff,
    2, 0, 1, 0,
    4, 0, 2, 0xffffffff80000001,
    238, 0, 119, 119,
    0, 0, 0, 0xffffffff80000000,
    4, 0, 2, 0xffffffff80000000,
    2, 0, 1, 118,
    4, 0, 2, 7,
    60, 0, 30, -1,
    4, 0, 2, -1,
    2, 0, 1, 119,
};
#endif

#if defined ALL
// From the sketch rotate_by_constants.
NOINLINE uint64_t expressions_48463598(uint64_t x, uint64_t y) {
  return (x >> 3) | (x >> 60);
}
static const uint64_t expressions_48463598_inputs[] = {
    0x1fffffffffffffff, 0, -1, 59,
    0, 0, 5, 1,
    0x1000000000000008, 0, 0x8000000000000000, -3,
    0x3a32d1c34993367, 0, 0x1d1968e1a4c99b37, 0x3fffffffffffe0,
    0x1fffffffffffffff, 0, -2, 0x4457ac8bac53c70,
    0, 0, 2, 0x8000000000000000,
    0, 0, 1, 0,
    0x1fffffffffffffff, 0, -3, 1,
    0xfffffffffffffff, 0, 0x7fffffffffffffff, 0,
    0, 0, 1, 3,
    0x1a992513ac46adff, 0, 0xd4c9289d62356fb0, 0x1c4a06849f54850d,
    0x7fffffffffffc, 0, 0x3fffffffffffe0, 0x3fffffffffffe0,
};
#endif

#if defined ALL
// From the sketch rotate_by_constants.
NOINLINE int64_t expressions_63157186(int64_t x, int64_t y) {
  int64_t t = x << 3;
  return t | (x >> 61);
}
static const uint64_t expressions_63157186_inputs[] = {
    24, 0, 3, 4,
    16, 0, 2, 0x7b65dcaa4992be27,
    1472, 0, 184, 0x2000000000,
    48, 0, 6, 9,
    0x10000000000, 0, 0x2000000000, 0xf6991d3210482952,
    56, 0, 7, 488,
    488, 0, 61, 0x7fffffffffffffff,
    488, 0, 61, -184,
    80, 0, 10, 3,
    3904, 0, 488, 0x2000000000,
    488, 0, 61, 61,
    0x10000000000, 0, 0x2000000000, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch rotate_by_constants.
NOINLINE uint64_t expressions_78739419(uint64_t x, uint64_t y) {
  return (x << 7) | (x >> 57);
}
static const uint64_t expressions_78739419_inputs[] = {
    129, 0, 0x200000000000001, 5,
    0, 0, 0, 0x8000000000000000,
    -1, 0, -1, 6,
    0x197612569921e860, 0, 0xc032ec24ad3243d0, 0xc032ec24ad3243d0,
    -65, 0, 0x7fffffffffffffff, 0,
    1, 0, 0x200000000000000, 0,
    199, 0, 0x8e00000000000001, 1,
    -72, 0, 0x71ffffffffffffff, 0x71ffffffffffffff,
    896, 0, 7, -8,
    0xca3475a5f36aa60b, 0, 0x179468eb4be6d54c, 7,
    71, 0, 0x8e00000000000000, 0x8e00000000000001,
    0, 0, 0, -1,
};
#endif

#if defined ALL
// From the sketch rotate_by_constants.
NOINLINE uint16_t expressions_91070420(uint16_t x, uint16_t y) {
  return (y << 1) ^ (x >> 15);
}
static const uint64_t expressions_91070420_inputs[] = {
    0, 0, 32767, 0,
    3, 0, 32769, 1,
    18, 0, 1, 9,
    1, 0, 65535, 0,
    65535, 0, 65534, 65535,
    28, 0, 3, 14,
    0, 0, 16, 32768,
    65534, 0, 0, 32767,
    65531, 0, 65533, 65533,
    65532, 0, 29, 65534,
    2, 0, 24779, 1,
    65531, 0, 65534, 65533,
};
#endif

// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_14568615(uint64_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-n & 15));
}
static const uint64_t expressions_14568615_inputs[] = {
    240, 0, 240, 0, 0,
    0, 0, 0, 31, 0,
    -31, 0, -121, 2, 31,
    0x7f7ecf7fc7ffc7ab, 0, 0x7aac9cd986be8f57, 1, 1,
    1, 0, 1, 16, 1,
    -1, 0, -2, 16, 0,
    0xcf43a591c2908fc5, 0, 0xcf43a591c2908fc5, 0, 2,
    -1, 0, -1, 2, 3,
    -1, 0, 0x7fffffffffffffff, 3, 0,
    5, 0, 5, 0, 2,
    0xefffefff, 0, 0x77fff, 3, 16,
    0xcf94eff6ef6fc1f9, 0, 0xcf946f66c04981b9, 16, 3,
};

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_16727812(uint64_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-n & 63));
}
static const uint64_t expressions_16727812_inputs[] = {
    4032, 0, 4032, 0, 0,
    0xbd564e6cc35f47ab, 0, 0x7aac9cd986be8f57, 1, 1,
    0, 0, 0, 31, 0,
    -1, 0, -1, 2, 3,
    0xcf43a591c2908fc5, 0, 0xcf43a591c2908fc5, 0, 2,
    0x8000000000000000, 0, 0x8000000000000000, 0, 31,
    0x95466cfa127233a0, 0, 0xaa3367d093919d04, 3, 31,
    5, 0, 5, 0, 2,
    0xefffffffffffffff, 0, 0x7fffffffffffffff, 3, 16,
    0x1000000000000, 0, 1, 16, 1,
    0xfffeffffffffffff, 0, -2, 16, 0,
    0x81b9cf946f66c049, 0, 0xcf946f66c04981b9, 16, 3,
};
#endif

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_19947697(uint64_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-m & 63));
}
static const uint64_t expressions_19947697_inputs[] = {
    4032, 0, 4032, 0, 0,
    0xbd564e6cc35f47ab, 0, 0x7aac9cd986be8f57, 1, 1,
    -1, 0, 0x7fffffffffffffff, 3, 16,
    0x8000000000000000, 0, 0x8000000000000000, 0, 31,
    0, 0, 0, 31, 0,
    0x2000cf946f66c049, 0, 0xcf946f66c04981b9, 16, 3,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 3, 0,
    -1, 0, -2, 16, 0,
    0xcf43a591c2908fc5, 0, 0xcf43a591c2908fc5, 0, 2,
    -1, 0, -1, 2, 3,
    63, 0, 63, 0, 0,
    0x8000000000000000, 0, 1, 16, 1,
};
#endif

// From the sketch rotate_by_masked_count.
NOINLINE uint32_t expressions_3075848(uint32_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-m & 31));
}
static const uint64_t expressions_3075848_inputs[] = {
    0, 0, 0, 2, 1,
    0x40000000, 0, 0x80000001, 1, 2,
    0xffffffff, 0, 0xffffffff, 31, 31,
    1, 0, 1, 2, 0,
    0x80000002, 0, 2, 0, 2,
    27, 0, 9, 0, 31,
    0xffffffff, 0, 0xfffffffe, 1, 3,
    0x80008001, 0, 0x80000001, 16, 0,
    0x10000000, 0, 0x80000000, 3, 16,
    0x80000000, 0, 7, 3, 1,
    0xfffffc40, 0, 0xfffffc40, 0, 16,
    0xffffffff, 0, 0xffffffff, 0, 2,
};

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE int32_t expressions_32606398(int32_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-n & 31));
}
static const uint64_t expressions_32606398_inputs[] = {
    992, 0, 992, 0, 0,
    0, 0, 0, 31, 16,
    0x1f0000, 0, 31, 16, 1,
    0x7fffffff, 0, 0x7fffffff, 0, 3,
    991, 0, 991, 0, 31,
    0x40000000, 0, 1, 2, 2,
    0x1f0000, 0, 31, 16, 31,
    0, 0, 0, 0, 0,
    0x1f0000, 0, 31, 16, 3,
    0x3de0000, 0, 990, 16, 2,
    0x7a0000, 0, 122, 16, 0,
    0x7ffffffe, 0, 0x7ffffffe, 0, 3,
};
#endif

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_48642962(uint64_t x, int32_t n, int32_t m) {
  return (x << n) | (x >> (-n & 63));
}
static const uint64_t expressions_48642962_inputs[] = {
    -65537, 0, -2, 16, 0,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0, 31,
    0x7fffffff00000000, 0, 0xfffffffe, 31, 0,
    0, 0, 0, 1, 1,
    0x8000000000000000, 0, 0x8000000000000000, 0, 3,
    63, 0, 63, 0, 31,
    -1, 0, -1, 3, 3,
    -2, 0, -2, 0, 3,
    2, 0, 0x8000000000000000, 2, 0,
    -8059, 0, -4030, 1, 3,
    0x50000, 0, 5, 16, 0,
    0xfbe0000, 0, 4030, 16, 3,
};
#endif

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_4987066(uint64_t x, uint32_t n, int32_t m) {
  return (x >> n) | (x << (-n & 62));
}
static const uint64_t expressions_4987066_inputs[] = {
    3906, 0, 3906, 0, 0,
    0xfd564e6cc35f47ab, 0, 0x7aac9cd986be8f57, 1, 1,
    0, 0, 0, 31, 0,
    -1, 0, -1, 2, 3,
    0x8000000000000000, 0, 0x8000000000000000, 0, 31,
    0xcf43a591c2908fc5, 0, 0xcf43a591c2908fc5, 0, 2,
    5, 0, 5, 0, 2,
    -1, 0, 0x7fffffffffffffff, 3, 16,
    0xfffeffffffffffff, 0, -2, 16, 0,
    0x1000000000000, 0, 1, 16, 1,
    0x81b9cf946f66c049, 0, 0xcf946f66c04981b9, 16, 3,
    0, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint32_t expressions_53923229(uint32_t x, uint32_t n, int32_t m) {
  return (x >> n) ^ (x << (-n & 31));
}
static const uint64_t expressions_53923229_inputs[] = {
    0, 0, 0, 2, 1,
    0xc0000000, 0, 0x80000001, 1, 2,
    0xffffffff, 0, 0xffffffff, 31, 31,
    0, 0, 9, 0, 31,
    0x7fffffff, 0, 0xfffffffe, 1, 3,
    12, 0, 6, 31, 1,
    0, 0, 0xffffffff, 0, 2,
    0x10000000, 0, 0x80000000, 3, 16,
    0, 0, 0xfffffc40, 0, 16,
    0xfffffe27, 0, 0xffffff13, 31, 1,
    0x80000000, 0, 4, 3, 1,
    0x40000000, 0, 1, 2, 0,
};
#endif

#if defined ALL
// From the sketch rotate_by_masked_count.
NOINLINE uint64_t expressions_96108427(uint64_t x, uint32_t n, int32_t m) {
  return (x >> n) + (x << (-n & 63));
}
static const uint64_t expressions_96108427_inputs[] = {
    8064, 0, 4032, 0, 0,
    0xbd564e6cc35f47ab, 0, 0x7aac9cd986be8f57, 1, 1,
    0, 0, 0, 31, 0,
    -1, 0, -1, 2, 3,
    0x9e874b2385211f8a, 0, 0xcf43a591c2908fc5, 0, 2,
    0x6000000000000001, 0, 0xc000000000000002, 1, 16,
    0, 0, 0x8000000000000000, 0, 31,
    -2, 0, -1, 0, 0,
    0xefffffffffffffff, 0, 0x7fffffffffffffff, 3, 16,
    10, 0, 5, 0, 2,
    0x1000000000000, 0, 1, 16, 1,
    0x37f801903dedfb38, 0, 0x9bfc00c81ef6fd9c, 0, 1,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE uint32_t expressions_2133848(uint32_t x, uint32_t y, int64_t n, int32_t m) {
  return (x >> n) + (x << (32 - m));
}
static const uint64_t expressions_2133848_inputs[] = {
    33, 0, 1056, 0xfffffbe1, 5, 2,
    0xf3eaa400, 0, 0xf2624000, 31, 4, 31,
    0x80000001, 0, 0x7fffffff, 0, 30, 1,
    0, 0, 0, 1055, 31, 2,
    0x41e8611a, 0, 0x3d0c235, 1055, 1, 2,
    0x6fffffff, 0, 0xffffffff, 0x298cd60f, 1, 4,
    0x80000000, 0, 1, 33, 30, 1,
    0x8351ae7d, 0, 0xdf163f21, 0xe2e88c8e, 5, 30,
    1, 0, 0xffffffff, 0xffffffff, 30, 31,
    0xc000ffff, 0, 0xfffffffe, 1, 16, 3,
    0x3fffffd, 0, 0x7fffffff, 0xffffffff, 5, 31,
    0, 0, 0, 0xffffffff, 30, 31,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE int32_t expressions_25743026(int32_t x, int32_t y, int64_t n, int32_t m) {
  return (x >> n) + (x << (32 - n));
}
static const uint64_t expressions_25743026_inputs[] = {
    0, 0, 0, 1055, 31, 2,
    0x60000000, 0, 6, 0xffffffff80000000, 4, 3,
    0, 0, 0, 8, 1, 30,
    0x90000, 0, 9, 9, 16, 2,
    0x40000000, 0, 1, 2, 2, 30,
    0, 0, 0, -1, 30, 31,
    0, 0, 0, 0xffffffffaf88099d, 31, 5,
    0x5319ac20, 0, 0x298cd610, 1, 31, 16,
    0, 0, 0, 0, 30, 5,
    0, 0, 0, 0xfffffffffb6500c0, 2, 5,
    10, 0, 5, 5, 31, 30,
    4220, 0, 1055, 1055, 30, 30,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE uint32_t expressions_45959057(uint32_t x, uint32_t y, uint32_t n, int32_t m) {
  return (x >> n) ^ (y << (32 - n));
}
static const uint64_t expressions_45959057_inputs[] = {
    0x800000, 0, 0x8000000, 0x8000000, 4, 30,
    0xfffffffe, 0, 3, 0xffffffff, 31, 30,
    0x3fffffff, 0, 0xfffffffe, 1, 3, 2,
    0xc0000000, 0, 0x80000000, 3, 1, 1,
    1, 0, 0xece10dd3, 0, 31, 3,
    0, 0, 0, 0x80000000, 2, 16,
    0x7fffffff, 0, 0xffffffff, 0xe069d42d, 2, 30,
    0x80000000, 0, 0, 0x8000001e, 2, 16,
    0xc0000000, 0, 2, 0x7fffffff, 2, 3,
    0x906907ff, 0, 0x7ffffff, 0xf3069069, 16, 30,
    0xffffffff, 0, 0xffffffff, 0x6ab59caf, 4, 16,
    0xd0000000, 0, 1, 0xfffffffd, 4, 1,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE uint32_t expressions_50279070(uint32_t x, uint32_t y, uint32_t n, int32_t m) {
  return (x >> n) + (x << (32 - n));
}
static const uint64_t expressions_50279070_inputs[] = {
    65536, 0, 1, 0x7fffffff, 16, 4,
    0, 0, 0, 0x9310b64, 31, 16,
    0x800001ff, 0, 1023, 0xffffffff, 1, 31,
    16, 0, 32, 0xfffffffe, 1, 4,
    0xffffffff, 0, 0xffffffff, 0x58f22915, 16, 4,
    0x6b4c04eb, 0, 0xdad3013a, 1, 30, 4,
    0xc0000001, 0, 7, 7, 2, 16,
    0xffffefff, 0, 0xfffffbff, 6, 30, 3,
    0x80000000, 0, 1, 0xffffffff, 1, 16,
    0xcedf3e88, 0, 0x33b7cfa2, 0, 30, 31,
    0x40000000, 0, 0x80000000, 0xffffffff, 1, 16,
    0, 0, 0, 32, 5, 30,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE uint32_t expressions_6221800(uint32_t x, uint32_t y, uint32_t n, int32_t m) {
  return (x >> n) ^ (x << (31 - n));
}
static const uint64_t expressions_6221800_inputs[] = {
    0x800000, 0, 0x8000000, 0x8000000, 4, 30,
    3, 0, 3, 0x7fffffff, 31, 30,
    0xffffffff, 0, 0xfffffffe, 0x80000000, 30, 1,
    0xece10dd2, 0, 0xece10dd3, 0x80000000, 31, 3,
    0, 0, 0, 0, 5, 5,
    1, 0, 1, 0x8000000, 31, 4,
    0xf7ffffff, 0, 0xffffffff, 0x6ab59caf, 4, 16,
    0x40000000, 0, 0x80000000, 0x6451c4a2, 1, 3,
    0x40000000, 0, 2, 0x7fffffff, 2, 3,
    0xffffffff, 0, 0x7fffffff, 0xe069d42d, 2, 30,
    0xfffffffe, 0, 0xffffffff, 0x8000000, 31, 4,
    2048, 0, 0x8000000, 0xffffffff, 16, 30,
};
#endif

#if defined ALL
// From the sketch rotate_by_variable.
NOINLINE uint32_t expressions_76364040(uint32_t x, uint32_t y, uint32_t n, int32_t m) {
  return (x >> n) ^ (x << (32 - n));
}
static const uint64_t expressions_76364040_inputs[] = {
    0x800000, 0, 0x8000000, 0x8000000, 4, 30,
    0xd9c21ba7, 0, 0xece10dd3, 0, 31, 3,
    0x60000003, 0, 27, 1, 3, 2,
    0x80000000, 0, 2, 0x7fffffff, 2, 3,
    0, 0, 0, 0x80000000, 2, 16,
    0xffffffff, 0, 0xffffffff, 0x6ab59caf, 4, 16,
    0x40000000, 0, 0x80000000, 0x6451c4a2, 1, 3,
    0xfffffffb, 0, 0xfffffffe, 0, 30, 1,
    0x10000000, 0, 1, 0xfffffffd, 4, 1,
    1, 0, 32, 0, 5, 1,
    2048, 0, 0x8000000, 0xffffffff, 16, 30,
    0xffff07ff, 0, 0x7ffffff, 0xf3069069, 16, 30,
};
#endif

#if defined ALL
// From the sketch rotates_combined.
NOINLINE uint64_t expressions_20627552(uint64_t x) {
  uint64_t t = x << 8;
  uint64_t t2 = x >> 0;
  uint64_t t3 = t | t2;
  uint64_t t4 = t3 << 56;
  uint64_t t5 = x >> 56;
  uint64_t t6 = t | t5;
  uint64_t t7 = t6 >> 8;
  uint64_t t8 = t4 | t7;
  return t8;
}
static const uint64_t expressions_20627552_inputs[] = {
    0x100000000000001, 0, 0x8000000000000001,
    -1, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0x50e902724db8b250, 0, 0x78e902724db8b250,
    0x2772dd80678d0227, 0, 0x5972dd80678d0227,
    0, 0, 0x8000000000000000,
    0xf8fffffffffffff8, 0, -8,
    -1, 0, -1,
    0x100000000000001, 0, 1,
    256, 0, 256,
    0xff000000000037ff, 0, 14335,
    0x900000000000009, 0, 9,
};
#endif

#if defined ALL
// From the sketch rotates_combined.
NOINLINE uint32_t expressions_21606905(uint32_t x) {
  return ((((x << 8) | (x >> 24)) & 4080) << 24) | ((((x << 8) | (x >> 24)) & 4080) >> 8);
}
static const uint64_t expressions_21606905_inputs[] = {
    15, 0, 97919,
    0xf000000e, 0, 0xfffffffe,
    0, 0, 0,
    0x80000000, 0, 0x80000000,
    0x60000000, 0, 0x6b1b2050,
    0xf000000f, 0, 0xffffffff,
    1, 0, 1,
    0x7000000f, 0, 0x7fffffff,
    0xf0000009, 0, 0xffffffe9,
    0xe0000000, 0, 0xe2277ef0,
    0, 0, 4080,
    8, 0, 32648,
};
#endif

#if defined ALL
// From the sketch rotates_combined.
NOINLINE uint64_t expressions_59597530(uint64_t x) {
  return (((x << 1) | (x >> 63)) << 62) | (((x << 1) | (x >> 63)) >> 2);
}
static const uint64_t expressions_59597530_inputs[] = {
    0, 0, 0,
    -1, 0, -1,
    0x8000000000000036, 0, 109,
    0x7fffffffffffffe1, 0, -62,
    0xbfffffffffffffff, 0, 0x7fffffffffffffff,
    0x4000000000000000, 0, 0x8000000000000000,
    1, 0, 2,
    0x8000000000000000, 0, 1,
    -2, 0, -3,
    0x9f6b84d3b5a4c5da, 0, 0x3ed709a76b498bb5,
    32, 0, 64,
    0x8000000000000035, 0, 107,
};
#endif

#if defined ALL
// From the sketch rows_subtracted.
struct expressions_48004733_Row {
  int32_t a[5];
};
struct expressions_48004733_Row expressions_48004733_g[3];
NOINLINE int64_t expressions_48004733_entry(int32_t i, int32_t j, uint32_t k) {
  return (int64_t)((expressions_48004733_g[i].a + 1) - (expressions_48004733_g[i].a + (j + 1)));
}
NOINLINE int64_t expressions_48004733(int32_t i, int32_t j, uint32_t k) {
  int64_t outcome = expressions_48004733_entry(i, j, k);
  expressions_48004733_g[0] = (struct expressions_48004733_Row){0};
  expressions_48004733_g[1] = (struct expressions_48004733_Row){0};
  expressions_48004733_g[2] = (struct expressions_48004733_Row){0};
  return outcome;
}
static const uint64_t expressions_48004733_inputs[] = {
    0, 0, 0, 0, 2,
    -1, 0, 1, 1, 2,
    -2, 0, 2, 2, 0,
    0, 0, 0, 0, 1,
    0, 0, 2, 0, 1,
    -1, 0, 0, 1, 2,
    0, 0, 1, 0, 1,
    0, 0, 0, 0, 0,
    0, 0, 1, 0, 2,
    -2, 0, 1, 2, 1,
    -1, 0, 0, 1, 0,
    0, 0, 2, 0, 2,
};
#endif

#if defined ALL
// From the sketch same_pair_compared_twice.
NOINLINE int32_t expressions_53229640(uint64_t x, uint64_t y, uint64_t z) {
  return (x != y) | (y != x);
}
static const uint64_t expressions_53229640_inputs[] = {
    1, 0, -1, 0, 1,
    0, 0, 1, 1, -1,
    1, 0, 0, -1, -1,
    0, 0, 0, 0, -1,
    1, 0, 0, 1, -1,
    1, 0, 1, 0, -1,
    0, 0, -1, -1, 0,
    1, 0, -1, 0, -1,
    1, 0, 1, -1, 0,
    1, 0, -1, 0, 0,
    0, 0, 0, 0, 1,
    1, 0, -1, 1, 0,
};
#endif

#if defined ALL
// From the sketch same_pair_compared_twice.
NOINLINE int32_t expressions_8813340(uint64_t x, uint64_t y, uint64_t z) {
  return (x != y) | (y != z);
}
static const uint64_t expressions_8813340_inputs[] = {
    1, 0, -1, 0, 1,
    0, 0, -1, -1, -1,
    1, 0, 0, 1, 0,
    1, 0, 1, -1, 0,
    1, 0, 0, 0, -1,
    1, 0, -1, 0, 0,
    1, 0, 1, 0, -1,
    1, 0, -1, -1, 0,
    1, 0, -1, 0, -1,
    1, 0, 0, -1, -1,
    1, 0, 1, 1, -1,
    1, 0, 0, 1, -1,
};
#endif

// From the sketch same_pair_compared_twice.
NOINLINE int32_t expressions_98928990(int16_t x, int16_t y, int16_t z) {
  int32_t t = x == y;
  int32_t t2 = x > y;
  int32_t t3 = t | t2;
  return t3;
}
static const uint64_t expressions_98928990_inputs[] = {
    1, 0, -1, -1, -1,
    1, 0, 1, 0, -1,
    0, 0, 0, 1, 0,
    1, 0, 1, -1, -1,
    1, 0, 1, 1, 1,
    0, 0, -1, 0, -1,
    0, 0, -1, 1, 1,
    1, 0, 0, -1, 0,
    1, 0, 0, 0, 1,
    1, 0, 1, 0, 0,
    1, 0, 1, 0, 1,
    0, 0, 0, 1, 1,
};

#if defined ALL
// From the sketch shared_term.
NOINLINE int32_t expressions_1554868(int32_t x, int32_t y, int32_t z, int32_t w) {
  return (x > 0 && y > 0) || (z > 0 && x < 0);
}
static const uint64_t expressions_1554868_inputs[] = {
    0, 0, 1, 0, 1, 1,
    0, 0, 0, 0, 0, 0,
    1, 0, 1, 1, 0, 1,
    0, 0, 0, 0, 1, 0,
    0, 0, 0, 1, 1, 0,
    0, 0, 1, 0, 0, 0,
    0, 0, 0, 0, 0, 1,
    0, 0, 0, 1, 0, 0,
    0, 0, 0, 1, 1, 1,
    0, 0, 0, 0, 1, 1,
    1, 0, 1, 1, 1, 1,
    0, 0, 1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch shared_term.
NOINLINE int32_t expressions_16510721(int32_t x, int32_t y, int32_t z, int32_t w) {
  int32_t t = x == y;
  int32_t t2 = z > 0;
  return (t | (y > 0)) & (t2 | t);
}
static const uint64_t expressions_16510721_inputs[] = {
    0, 0, 1, 0, 1, 1,
    1, 0, 1, 1, 0, 0,
    0, 0, 0, 1, 0, 1,
    1, 0, 0, 1, 1, 0,
    1, 0, 1, 1, 0, 1,
    1, 0, 0, 0, 0, 0,
    1, 0, 0, 1, 1, 1,
    1, 0, 1, 1, 1, 1,
    0, 0, 1, 0, 0, 0,
    0, 0, 1, 0, 0, 1,
    1, 0, 0, 0, 1, 0,
    1, 0, 1, 1, 1, 0,
};
#endif

#if defined ALL
// From the sketch shared_term.
NOINLINE int32_t expressions_22970638(int32_t x, int32_t y, int32_t z, int32_t w) {
  return ((y > 0) & (x > 0)) | ((z > 0) & (x < 0));
}
static const uint64_t expressions_22970638_inputs[] = {
    0, 0, 0, 0, 0, 0,
    1, 0, 1, 1, 1, 1,
    1, 0, 1, 1, 0, 0,
    0, 0, 0, 0, 1, 0,
    0, 0, 1, 0, 0, 1,
    0, 0, 1, 0, 1, 1,
    0, 0, 1, 0, 1, 0,
    0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 1,
    1, 0, 1, 1, 1, 0,
    0, 0, 0, 1, 1, 1,
    0, 0, 0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch shared_term.
NOINLINE int32_t expressions_2869515(int32_t x, int32_t y, int32_t z, int32_t w) {
  return ((y > 0) & (x > 0)) | ((z > 0) & (x > 0));
}
static const uint64_t expressions_2869515_inputs[] = {
    0, 0, 0, 0, 0, 0,
    1, 0, 1, 1, 1, 1,
    1, 0, 1, 1, 0, 0,
    0, 0, 0, 0, 1, 0,
    0, 0, 1, 0, 0, 1,
    1, 0, 1, 0, 1, 1,
    1, 0, 1, 0, 1, 0,
    0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 1,
    1, 0, 1, 1, 1, 0,
    0, 0, 0, 1, 1, 1,
    0, 0, 0, 0, 1, 1,
};
#endif

// From the sketch shared_term.
NOINLINE int32_t expressions_40571693(int32_t x, int32_t y, int32_t z, int32_t w) {
  return (x > 0 && y > 0) || (z > 0 && w > 0);
}
static const uint64_t expressions_40571693_inputs[] = {
    1, 0, 1, 0, 1, 1,
    0, 0, 0, 0, 1, 0,
    1, 0, 1, 1, 0, 1,
    0, 0, 1, 0, 0, 0,
    0, 0, 0, 1, 1, 0,
    0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 1,
    0, 0, 0, 1, 0, 0,
    1, 0, 0, 1, 1, 1,
    1, 0, 0, 0, 1, 1,
    1, 0, 1, 1, 1, 1,
    0, 0, 1, 0, 1, 0,
};

#if defined ALL
// From the sketch shift_as_factor.
NOINLINE int64_t expressions_50131295(uint32_t x) {
  return (int64_t)((x / 3) << 1) / 3;
}
static const uint64_t expressions_50131295_inputs[] = {
    0x38e371c6, 0, 0xffff8000,
    0, 0, 1,
    4, 0, 23,
    0, 0, 4,
    0x38e38e37, 0, 0xfffffff9,
    0, 0, 0,
    0x38e38e38, 0, 0xffffffff,
    1, 0, 8,
    0x1c71c71c, 0, 0x7fffffff,
    0x1c71c71c, 0, 0x80000000,
    0x38e371c6, 0, 0xffff7fff,
    2, 0, 10,
};
#endif

#if defined ALL
// From the sketch shift_as_factor.
NOINLINE int64_t expressions_9838190(uint64_t x) {
  return ((x / 3) >> 4) % 2;
}
static const uint64_t expressions_9838190_inputs[] = {
    0, 0, 7,
    1, 0, -1,
    0, 0, 1,
    1, 0, 64,
    0, 0, 0x8000000000000000,
    0, 0, 3,
    0, 0, 0,
    1, 0, -2,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0xd9388e145081e3f3,
    1, 0, 63,
    0, 0, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch short_constant_record_copied.
struct expressions_34056315_PackedRec {
  uint32_t a : 9;
  int32_t b : 15;
} __attribute__((packed));
struct expressions_34056315_PackedRec expressions_34056315_g;
static const struct expressions_34056315_PackedRec expressions_34056315_first = {1u, 5};
NOINLINE int64_t expressions_34056315_entry(int32_t x) {
  expressions_34056315_g = expressions_34056315_first;
  expressions_34056315_g.b = x;
  __asm__ volatile("" ::: "memory");
  return expressions_34056315_g.a * 1000ll + expressions_34056315_g.b;
}
NOINLINE int64_t expressions_34056315(int32_t x) {
  int64_t outcome = expressions_34056315_entry(x);
  expressions_34056315_g = (struct expressions_34056315_PackedRec){0};
  return outcome;
}
static const uint64_t expressions_34056315_inputs[] = {
    1000, 0, 0xffffffff80000000,
    1999, 0, 999,
    -1074, 0, 0xffffffffd27ef7e6,
    -1, 0, -1001,
    2000, 0, 1000,
    1001, 0, 1,
    999, 0, 0x7fffffff,
    -13809, 0, 0xf4627,
    11579, 0, 0xffffffffb812a953,
    999, 0, -1,
    1000, 0, 0,
    2001, 0, 1001,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch short_constant_record_copied.
struct expressions_8164908_PackedRec {
  uint32_t a : 17;
  int32_t b : 7;
} __attribute__((packed));
struct expressions_8164908_PackedRec expressions_8164908_g;
static const struct expressions_8164908_PackedRec expressions_8164908_first = {1u, 5};
NOINLINE int64_t expressions_8164908_entry(int32_t x) {
  memcpy(&expressions_8164908_g, &expressions_8164908_first, sizeof(struct expressions_8164908_PackedRec));
  expressions_8164908_g.b = x;
  __asm__ volatile("" ::: "memory");
  int64_t t = expressions_8164908_g.a * 1000ll;
  return t + expressions_8164908_g.b;
}
NOINLINE int64_t expressions_8164908(int32_t x) {
  int64_t outcome = expressions_8164908_entry(x);
  expressions_8164908_g = (struct expressions_8164908_PackedRec){0};
  return outcome;
}
static const uint64_t expressions_8164908_inputs[] = {
    999, 0, -1,
    1034, 0, 0x4928dc22,
    1000, 0, 0xffffffff80000000,
    1001, 0, 1,
    977, 0, 1001,
    1021, 0, -1003,
    974, 0, 0xffffffff800003e6,
    999, 0, 0x7fffffff,
    1000, 0, 0,
    1030, 0, 0xffffffff98446c1e,
    936, 0, 0xf4240,
    1006, 0, 6,
};
#endif

#if defined ALL
// From the sketch sign_shifted_down.
NOINLINE int32_t expressions_17753242(int32_t x, int32_t y) {
  return x >> 31 == 1;
}
static const uint64_t expressions_17753242_inputs[] = {
    0, 0, 1, 30,
    0, 0, 0xffffffffb7cf04cf, 1,
    0, 0, 63, 64,
    0, 0, 0x10000000, -3,
    0, 0, 0, 0x10000001,
    0, 0, 0x7fffffff, 0x7ffffffe,
    0, 0, -1, 4,
    0, 0, -2, 2,
    0, 0, 0xffffffff80000000, -2,
    0, 0, 4, -1,
    0, 0, 0x7ffffffe, 0x7ffffffd,
    0, 0, 62, 0x606bd2f5,
};
#endif

#if defined ALL
// From the sketch sign_shifted_down.
NOINLINE int32_t expressions_77070265(uint32_t x, uint32_t y) {
  return x >> 30 != 0;
}
static const uint64_t expressions_77070265_inputs[] = {
    1, 0, 0xfffffffe, 32767,
    0, 0, 4, 8,
    1, 0, 0x7fffffff, 0,
    1, 0, 0x80000000, 30,
    0, 0, 7, 0xffffffff,
    0, 0, 0, 9,
    0, 0, 1, 30,
    1, 0, 0xffffffff, 3,
    1, 0, 0xfffffffd, 0xfffffffe,
    1, 0, 0xffff8002, 32766,
    0, 0, 0, 0xffffffff,
    1, 0, 0xfffffffe, 0,
};
#endif

#if defined ALL
// From the sketch sign_shifted_down.
NOINLINE int32_t expressions_95594627(uint32_t x, uint32_t y) {
  return x >> 31 == 0;
}
static const uint64_t expressions_95594627_inputs[] = {
    1, 0, 9, 32,
    0, 0, 0xfffffffe, 1,
    1, 0, 0, 0xffffffff,
    1, 0, 1, 0xffffffff,
    0, 0, 0xffffffff, 31,
    0, 0, 0x80000001, 0xffffffff,
    0, 0, 0x80000000, 0xffffffff,
    1, 0, 0x7fffffff, 0,
    1, 0, 0x986edae, 0x7fffffff,
    1, 0, 0, 0,
    1, 0, 0, 0x80000000,
    0, 0, 0xb688ae7c, 0,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_10087686(int16_t x, uint16_t y) {
  return ((int64_t)x + (int64_t)y) % 8;
}
static const uint64_t expressions_10087686_inputs[] = {
    -1, 0, -1, 0,
    5, 0, 2047, 2046,
    0, 0, -3, 3,
    2, 0, 1, 1,
    1, 0, 0, 1,
    5, 0, 6, 65535,
    -2, 0, -2, 0,
    -7, 0, -32768, 1,
    7, 0, 32767, 32768,
    2, 0, 8, 2,
    6, 0, 71, 32767,
    3, 0, -2, 65533,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_17244169(uint8_t x, uint16_t y) {
  return (int32_t)x * (int32_t)y < 0;
}
static const uint64_t expressions_17244169_inputs[] = {
    0, 0, 0, 7,
    0, 0, 225, 1,
    0, 0, 1, 2,
    0, 0, 254, 0,
    0, 0, 1, 1,
    0, 0, 128, 61007,
    0, 0, 255, 32768,
    0, 0, 2, 1,
    0, 0, 127, 1,
    0, 0, 31, 1,
    0, 0, 1, 0,
    0, 0, 0, 64964,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_42397357(uint16_t x, uint32_t y) {
  return ((int8_t)x * (int32_t)y) % 8;
}
static const uint64_t expressions_42397357_inputs[] = {
    0, 0, 7, 0xfffffff8,
    1, 0, 1, 1,
    6, 0, 2, 3,
    -7, 0, 65535, 0x7fffffff,
    3, 0, 65533, 0xffffffff,
    0, 0, 65534, 0,
    0, 0, 0, 10,
    0, 0, 32768, 0x80000001,
    -1, 0, 65535, 1,
    2, 0, 65534, 0xffffffff,
    0, 0, 1836, 0,
    2, 0, 10, 9,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_52080572(uint8_t x, int16_t y) {
  return ((int64_t)x + (int64_t)y) % 8;
}
static const uint64_t expressions_52080572_inputs[] = {
    -1, 0, 255, -32768,
    2, 0, 8, 2,
    1, 0, 0, 1,
    3, 0, 254, 253,
    -2, 0, 71, -73,
    0, 0, 0, 0,
    -1, 0, 1, -2,
    6, 0, 199, -1,
    6, 0, 71, 32767,
    -7, 0, 128, -32767,
    5, 0, 255, 254,
    0, 0, 253, 3,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_5291313(int8_t x, uint16_t y) {
  return ((int64_t)x + (int64_t)y) % 8;
}
static const uint64_t expressions_5291313_inputs[] = {
    -1, 0, -1, 0,
    0, 0, -3, 3,
    2, 0, 8, 2,
    1, 0, 0, 1,
    7, 0, 127, 65408,
    -2, 0, -2, 0,
    2, 0, 1, 1,
    -7, 0, -128, 1,
    6, 0, 71, 32767,
    5, 0, 127, 126,
    5, 0, 6, 65535,
    3, 0, -2, 65533,
};
#endif

// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_6615998(int8_t x, uint8_t y) {
  return (x * (int32_t)y) % 8;
}
static const uint64_t expressions_6615998_inputs[] = {
    0, 0, 7, 248,
    1, 0, 1, 1,
    -5, 0, -3, 127,
    0, 0, -2, 0,
    7, 0, 127, 9,
    6, 0, 2, 3,
    0, 0, -128, 10,
    -1, 0, -1, 1,
    -6, 0, -2, 255,
    0, 0, 7, 0,
    2, 0, 10, 9,
    0, 0, -72, 183,
};

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_80753706(uint16_t x, int8_t y) {
  return ((int8_t)x * (int32_t)y) % 8;
}
static const uint64_t expressions_80753706_inputs[] = {
    0, 0, 7, -8,
    1, 0, 1, 1,
    6, 0, 2, 3,
    7, 0, 65535, -127,
    0, 0, 65534, 0,
    -5, 0, 65533, 127,
    0, 0, 0, 10,
    -2, 0, 10, -1,
    -1, 0, 65535, 1,
    0, 0, 65409, -128,
    0, 0, 1836, 0,
    0, 0, 32768, 0,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_96252191(uint8_t x, uint16_t y) {
  return ((int64_t)x + (int64_t)y) % 8;
}
static const uint64_t expressions_96252191_inputs[] = {
    7, 0, 255, 0,
    2, 0, 1, 1,
    0, 0, 184, 2048,
    1, 0, 0, 1,
    3, 0, 70, 69,
    6, 0, 71, 32767,
    6, 0, 199, 65535,
    1, 0, 128, 1,
    7, 0, 0, 65527,
    7, 0, 255, 32768,
    7, 0, 199, 65336,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch sum_of_narrow_is_positive.
NOINLINE int64_t expressions_98196496(uint32_t x, uint8_t y) {
  return ((int8_t)x * (int32_t)y) % 8;
}
static const uint64_t expressions_98196496_inputs[] = {
    0, 0, 7, 248,
    1, 0, 1, 1,
    -6, 0, 0xfffffffe, 255,
    0, 0, 8, 0,
    -5, 0, 0xfffffffd, 127,
    -1, 0, 0xffffffff, 1,
    7, 0, 0xffffff67, 9,
    0, 0, 0, 10,
    6, 0, 2, 3,
    0, 0, 0x80000000, 0,
    2, 0, 10, 9,
    0, 0, 0xffffffb8, 183,
};
#endif

#if defined ALL
// From the sketch sum_through_casts.
NOINLINE int64_t expressions_70067009(int32_t x, int32_t y) {
  uint32_t t = (uint32_t)x;
  int32_t t2 = -1 - (int32_t)(t + 0x7fffffff);
  int32_t r = t2;
  return r == -1;
}
static const uint64_t expressions_70067009_inputs[] = {
    0, 0, 0x7ffffffe, 0x54f5b95c,
    1, 0, 0xffffffff80000001, 0xffffffff80000001,
    0, 0, 0, 1,
    0, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 0x7fffffff, 3,
    0, 0, 0xffffffff80000002, 0xffffffff80000001,
    0, 0, -1, -1,
    0, 0, 1, -65537,
    0, 0, 5, -3,
    0, 0, -2, 1,
    0, 0, 0x7ffffffe, 0,
    0, 0, 65536, 1,
};
#endif

#if defined ALL
// From the sketch terms_regrouped.
NOINLINE int64_t expressions_67535379(int32_t x, int32_t y, int64_t w) {
  int32_t r = (2 - x) + (y + 0x7fffffff);
  return r >> 1;
}
static const uint64_t expressions_67535379_inputs[] = {
    0x3ffffffe, 0, 1, -3, 0xa3cf6da62d91fa11,
    0, 0, 0x7fffffff, -2, 0x7fffffffffffffff,
    1, 0, 0, 0xffffffff80000001, 3,
    -2, 0, 5, 0xffffffff80000000, 0xffffffff7fffffff,
    0x3fffffff, 0, 2, -1, 0xe8eff3a9e5bc219a,
    1, 0, -1, 0xffffffff80000001, 1,
    0x3ffffffe, 0, 5, 0, 0xffffffff7fffffff,
    0xffffffffc0000001, 0, 0x7fffffff, 0xffffffff80000001, 2,
    0x3fffffff, 0, 1, -1, 0xa3cf6da62d91fa11,
    0x3ffffffd, 0, 0xffffffff80000006, 0xffffffff80000000, 0xffffffff7fffffff,
    0x1b7078b3, 0, -5, 0xffffffffb6e0f160, 8,
    0x2216f20b, 0, 0x3bd21be7, -3, 4,
};
#endif

#if defined ALL
// From the sketch terms_regrouped.
NOINLINE int64_t expressions_70513692(int32_t x, int32_t y, int64_t w) {
  int32_t r = ((int32_t)w - 1000) + (-x - 1);
  return r;
}
static const uint64_t expressions_70513692_inputs[] = {
    -1000, 0, 6, 0, 7,
    0x339e5fae, 0, 0xffffffffcc70dea9, 0x7ffffffe, 0xf4240,
    -1001, 0, -1, -1, 0x7fffffffffffffff,
    0x7ffff82d, 0, 1, 1, 0xffffffff7ffffc17,
    -1985, 0, 0, 9, -984,
    0xffffffffe6babe6f, 0, 0x194539bf, -1, -1001,
    0x5c0bed83, 0, 0xffffffffa3f40e98, 0, 4,
    -1002, 0, 1, 0xf4240, 0x8000000000000000,
    -1001, 0, 1000, 1001, 1000,
    -1002, 0, 2, 0xf423f, 1,
    -2002, 0, 2000, 1000, 999,
    0xffffffff80000000, 0, 10, 2, 0x7fffffff800003f3,
};
#endif

#if defined ALL
// From the sketch terms_regrouped.
NOINLINE int64_t expressions_84966694(uint32_t x, uint32_t y, int64_t w) {
  uint32_t r = (x - 1) + (-x - 2);
  return r >> 1;
}
static const uint64_t expressions_84966694_inputs[] = {
    0x7ffffffe, 0, 3, 0xfffffffe, 0x5e5acbd0ede8fcff,
    0x7ffffffe, 0, 0, 1, 2,
    0x7ffffffe, 0, 0xffffffff, 0xffffffff, 3,
    0x7ffffffe, 0, 0xfffffffe, 1, 5,
    0x7ffffffe, 0, 0x80000000, 4, 0x8000000000000000,
    0x7ffffffe, 0, 0xfffffffd, 0, -1,
    0x7ffffffe, 0, 1, 1, 4,
    0x7ffffffe, 0, 2, 0, 4,
    0x7ffffffe, 0, 0xfffffff9, 0, -1,
    0x7ffffffe, 0, 16, 0xffffffff, 0x8000000000000000,
    0x7ffffffe, 0, 0x98d34018, 9, 0,
    0x7ffffffe, 0, 0xfffffffe, 0xffffffff, 0x6a1b5d417d144cbb,
};
#endif

#if defined ALL
// From the sketch three_way_compared.
NOINLINE int32_t expressions_1540169(uint16_t x, uint16_t y, uint16_t z) {
  return (x == y ? 0 : ((int16_t)y > x ? 1 : 2)) <= 1;
}
static const uint64_t expressions_1540169_inputs[] = {
    0, 0, 1, 0, 0,
    1, 0, 0, 1, 0,
    1, 0, -1, -1, -1,
    0, 0, 0, -1, 0,
    0, 0, -1, 0, 0,
    0, 0, 1, -1, 0,
    1, 0, 0, 0, 0,
    0, 0, -1, 1, 0,
    1, 0, 0, 0, -1,
    1, 0, 0, 0, 1,
    1, 0, 1, 1, 0,
    0, 0, 1, 0, 1,
};
#endif

#if defined ALL
// From the sketch three_way_compared.
NOINLINE int32_t expressions_38476181(uint16_t x, uint16_t y, uint16_t z) {
  return (x == y ? 0 : (z > x ? 1 : 2)) <= 1;
}
static const uint64_t expressions_38476181_inputs[] = {
    0, 0, 1, 0, 0,
    1, 0, 0, -1, 1,
    1, 0, 1, 1, 0,
    0, 0, -1, 1, -1,
    0, 0, 0, 1, 0,
    1, 0, 1, -1, -1,
    1, 0, -1, -1, -1,
    0, 0, -1, 0, 0,
    0, 0, -1, 0, 1,
    1, 0, 0, 0, 0,
    1, 0, 0, 0, -1,
    0, 0, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch three_way_compared.
NOINLINE int32_t expressions_49201081(int32_t x, int32_t y, int32_t z) {
  return (x == y ? 0 : (y > x ? 1 : 2)) >= 0;
}
static const uint64_t expressions_49201081_inputs[] = {
    1, 0, 0, -1, 1,
    1, 0, 0xffffffff80000000, 1, 0,
    1, 0, 0xffffffff80000000, 0xffffffff80000000, -1,
    1, 0, -1, 0, -1,
    1, 0, 1, 0xffffffff80000000, 1,
    1, 0, 0xffffffff80000000, -1, -1,
    1, 0, 0, 1, 0xffffffff80000000,
    1, 0, -1, 0xffffffff80000000, 1,
    1, 0, 1, 0, 0,
    1, 0, 0, 0xffffffff80000000, 0,
    1, 0, 1, 1, 1,
    1, 0, 0xffffffff80000000, 0, 0xffffffff80000000,
};
#endif

// From the sketch three_way_compared.
NOINLINE int32_t expressions_51233327(uint16_t x, uint16_t y, uint16_t z) {
  return (x == y ? 0 : (y > x ? 1 : 2)) <= 1;
}
static const uint64_t expressions_51233327_inputs[] = {
    0, 0, 1, 0, 0,
    1, 0, 0, -1, 0,
    1, 0, 1, 1, 0,
    0, 0, -1, 0, 0,
    1, 0, 0, 1, 0,
    1, 0, -1, -1, -1,
    0, 0, -1, 1, 0,
    1, 0, 1, -1, 0,
    1, 0, 0, 0, 0,
    1, 0, 0, 0, -1,
    1, 0, 0, 0, 1,
    0, 0, 1, 0, 1,
};

#if defined ALL
// From the sketch top_bit_tested.
NOINLINE int32_t expressions_20328938(uint64_t x, uint64_t y) {
  return ((int16_t)x & 128) == 0;
}
static const uint64_t expressions_20328938_inputs[] = {
    1, 0, 0x8000000000000000, 1,
    0, 0, 0x7fffffffffffffff, 16510,
    1, 0, 16385, -1,
    0, 0, -16511, 0,
    0, 0, -2, 0x7fffffffffffffff,
    1, 0, 16510, -16384,
    1, 0, 1, 0x7fffffffffffffff,
    0, 0, -1, 0x7fffffffffffffff,
    1, 0, 0, -1,
    1, 0, 16385, 0,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    1, 0, 3, -1,
};
#endif

#if defined ALL
// From the sketch top_bit_tested.
NOINLINE int32_t expressions_62419792(int32_t x, int32_t y) {
  return (x & 0x80000000u) == 0;
}
static const uint64_t expressions_62419792_inputs[] = {
    0, 0, 0xffffffff80000000, 0,
    1, 0, 6, 0xffffffff80000000,
    1, 0, 0x7fffffff, 0xffffffff80000002,
    0, 0, 0xffffffffc2762d92, 0,
    1, 0, 9, 7,
    1, 0, 0, 2048,
    0, 0, 0xffffffff9beac713, 0xffffffff9beac712,
    0, 0, -1, 0,
    1, 0, 1, 0,
    1, 0, 0x75da9f98, 0x7fffffff,
    1, 0, 2, 0x7ffffffe,
    1, 0, 8, 2,
};
#endif

#if defined ALL
// From the sketch top_bit_tested.
NOINLINE int32_t expressions_82765001(int8_t x, int8_t y) {
  return ((uint8_t)x & 0x8000) == 0;
}
static const uint64_t expressions_82765001_inputs[] = {
    1, 0, 4, 4,
    1, 0, -2, 127,
    1, 0, -128, 120,
    1, 0, -1, 127,
    1, 0, 0, -1,
    1, 0, 1, 0,
    1, 0, 127, -2,
    1, 0, 3, 2,
    1, 0, -69, -128,
    1, 0, 6, 5,
    1, 0, 6, -2,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch top_bit_tested.
NOINLINE int32_t expressions_98266611(uint16_t x, uint16_t y) {
  int32_t t = x & 0x8000;
  return t == 0x8000;
}
static const uint64_t expressions_98266611_inputs[] = {
    1, 0, 65535, 0,
    0, 0, 32767, 1,
    1, 0, 32769, 32770,
    0, 0, 7, 32767,
    0, 0, 0, 65535,
    1, 0, 32768, 32767,
    1, 0, 61440, 61439,
    0, 0, 2, 32769,
    0, 0, 1, 0,
    1, 0, 65535, 32767,
    0, 0, 32767, 32767,
    0, 0, 4097, 4096,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truncations_look_alike.
NOINLINE uint64_t expressions_6252682(int32_t k, int32_t c) {
  float d = k * (1 * (double)0x2000000000000000ll);
  return k < 1 ? (uint64_t)(int64_t)d : (uint64_t)d;
}
static const uint64_t expressions_6252682_inputs[] = {
    0xa000000000000000, 0, -3, -1,
    0, 0, 0, 2,
    0xc000000000000000, 0, 6, 2,
    0xa000000000000000, 0, 5, 2,
    0xc000000000000000, 0, 6, -2,
    0xa000000000000000, 0, -3, -3,
    0, 0, 0, -1,
    0xa000000000000000, 0, 5, -2,
    0xa000000000000000, 0, 5, 0,
    0xc000000000000000, 0, 6, 3,
    0, 0, 0, 0,
    0xc000000000000000, 0, 6, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truncations_look_alike.
NOINLINE uint64_t expressions_96808775(int32_t k, int32_t c) {
  float d = k * (1 * (double)0x2000000000000000ll);
  return k > 0 ? (uint64_t)d : (uint64_t)(int64_t)d;
}
static const uint64_t expressions_96808775_inputs[] = {
    0, 0, 0, 0xffffffff80000000,
    0xc000000000000000, 0, 6, -1,
    0xa000000000000000, 0, -3, 0x7ffffffe,
    0xa000000000000000, 0, 5, 6,
    0xa000000000000000, 0, 5, 0,
    0xa000000000000000, 0, 5, 8,
    0xc000000000000000, 0, 6, 0x7ffffffe,
    0xc000000000000000, 0, 6, 7,
    0, 0, 0, -1,
    0xc000000000000000, 0, 6, 4,
    0xa000000000000000, 0, -3, -2,
    0, 0, 0, 0x4980544b,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_and_its_opposite.
NOINLINE int32_t expressions_3115100(bool p, bool q, double x, double y) {
  int32_t t = (!(x >= y)) != q;
  return t;
}
static double expressions_3115100_argument2[] = {0x10000000000001p-52, -1.0, 0x16666666666665p-53, (double)NAN, 0x8000000000001p-51, 0x10000000000003p-52, 0x8000000000001p-51, 9007199254740991.0, 0x8000000000001p-51, 0x10000000000003p-52, -0x10000000000003p-52, 2.0};
static double expressions_3115100_argument3[] = {0x8000000000001p-51, -0x10000000000001p76, -0x1fffffffffffffp74, -0.0, 128.0, (double)INFINITY, -1.5, 6.0, -0x8000000000001p-51, 0x10000000000001p-52, 0x10000000000003p-51, -0x1886983fffffffp-51};
static const uint64_t expressions_3115100_inputs[] = {
    0, 0, 1, 1, 0, 0,
    1, 0, 1, 1, 1, 1,
    0, 0, 1, 0, 2, 2,
    0, 0, 1, 1, 3, 3,
    1, 0, 0, 0, 4, 4,
    0, 0, 1, 1, 5, 5,
    1, 0, 0, 1, 6, 6,
    1, 0, 1, 1, 7, 7,
    1, 0, 1, 1, 8, 8,
    1, 0, 1, 1, 9, 9,
    0, 0, 0, 1, 10, 10,
    1, 0, 1, 1, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_and_its_opposite.
NOINLINE int32_t expressions_56218451(bool p, bool q, double x, double y) {
  int32_t t = y < 1.5;
  return (!(x >= y)) != t;
}
static double expressions_56218451_argument2[] = {-0.0, 0xe65ae1db1b71dp-54, (double)INFINITY, -0x11c80000000001p-50, (double)-INFINITY, -0.0, (double)NAN, -0x3249249249249p-48, 0.0, -4.4453125, 4.4453125, 0xccccccccccccdp-54};
static double expressions_56218451_argument3[] = {-0.0, 0x18000000000001p-52, (double)INFINITY, 0.0, (double)-INFINITY, (double)NAN, 2.0, -0x3249249249249p-48, 0.00390625, 128.0, 0x11c80000000001p-50, 2.0};
static const uint64_t expressions_56218451_inputs[] = {
    1, 0, 1, 1, 0, 0,
    1, 0, 1, 1, 1, 1,
    0, 0, 1, 0, 2, 2,
    0, 0, 1, 1, 3, 3,
    1, 0, 1, 1, 4, 4,
    1, 0, 1, 1, 5, 5,
    1, 0, 1, 1, 6, 6,
    1, 0, 1, 1, 7, 7,
    0, 0, 0, 1, 8, 8,
    1, 0, 0, 1, 9, 9,
    1, 0, 1, 1, 10, 10,
    1, 0, 1, 1, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_and_its_opposite.
NOINLINE int32_t expressions_67804508(bool p, bool q, double x, double y) {
  return (!(x >= y)) == 0;
}
static double expressions_67804508_argument2[] = {0.0, (double)NAN, -0.0, 0x1p-75, -0x14000000000001p-49, (double)INFINITY, 2.0, -0.0, 2.0, 4294967296.0, -0.0, -0.5};
static double expressions_67804508_argument3[] = {-0.0, (double)NAN, 0.0, -2.5, 0x10000000000001p-126, (double)-INFINITY, (double)INFINITY, -0.0, -0.0, -3.0, 0x1p-75, -128.0};
static const uint64_t expressions_67804508_inputs[] = {
    1, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 1, 1,
    1, 0, 0, 0, 2, 2,
    1, 0, 1, 1, 3, 3,
    0, 0, 0, 0, 4, 4,
    1, 0, 1, 1, 5, 5,
    0, 0, 0, 1, 6, 6,
    1, 0, 1, 1, 7, 7,
    1, 0, 0, 1, 8, 8,
    1, 0, 0, 0, 9, 9,
    0, 0, 1, 1, 10, 10,
    1, 0, 1, 1, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch truth_and_its_opposite.
NOINLINE int32_t expressions_90096842(bool p, bool q, double x, double y) {
  int32_t t = x >= y;
  return (!(x >= y)) != t;
}
static double expressions_90096842_argument2[] = {-0.0, 0xe65ae1db1b71dp-54, (double)-INFINITY, -0x11c80000000001p-50, (double)INFINITY, -0.0, (double)NAN, -0x3249249249249p-48, 0.0, -4.4453125, 4.4453125, 0xccccccccccccdp-54};
static double expressions_90096842_argument3[] = {-0.0, 0x11c80000000001p-50, (double)-INFINITY, 0.0, (double)INFINITY, (double)NAN, 2.0, -0x3249249249249p-48, 0.00390625, 128.0, 0x11c80000000001p-50, 2.0};
static const uint64_t expressions_90096842_inputs[] = {
    1, 0, 1, 1, 0, 0,
    1, 0, 1, 1, 1, 1,
    1, 0, 1, 1, 2, 2,
    1, 0, 1, 1, 3, 3,
    1, 0, 1, 0, 4, 4,
    1, 0, 1, 1, 5, 5,
    1, 0, 1, 1, 6, 6,
    1, 0, 1, 1, 7, 7,
    1, 0, 0, 1, 8, 8,
    1, 0, 0, 1, 9, 9,
    1, 0, 1, 1, 10, 10,
    1, 0, 1, 1, 11, 11,
};
#endif

#if defined ALL
// From the sketch truth_with_low_bit.
NOINLINE int32_t expressions_18327779(uint8_t x, uint8_t y, int32_t z) {
  return (x > y) == (z & 2);
}
static const uint64_t expressions_18327779_inputs[] = {
    0, 0, 254, 255, -1,
    1, 0, 0, 8, 0xffffffff80000001,
    0, 0, 255, 0, -2,
    0, 0, 6, 127, 126,
    0, 0, 247, 5, 7,
    0, 0, 0, 1, 0x7fffffff,
    1, 0, 0, 0, 0,
    1, 0, 1, 97, 0xffffffff80000000,
    0, 0, 255, 128, 0x4921a315,
    0, 0, 3, 38, -2,
    0, 0, 181, 192, -1,
    0, 0, 248, 249, -2,
};
#endif

#if defined ALL
// From the sketch truth_with_low_bit.
NOINLINE int32_t expressions_68939865(int16_t x, int16_t y, int32_t z) {
  return (x && y) == (z & 1);
}
static const uint64_t expressions_68939865_inputs[] = {
    0, 0, 32767, -1, 2,
    1, 0, -4879, -4880, 3,
    1, 0, 2, 2, 1,
    0, 0, 1, 1, 0xfffffffffb7ad04a,
    1, 0, -32768, -32768, -32769,
    1, 0, 3, 3, -1,
    1, 0, 32767, 0, 8,
    1, 0, -32767, 7, 0x7fffffff,
    0, 0, -4880, -4880, -4880,
    1, 0, 32767, 32767, 32767,
    1, 0, -1, 2, 1,
    1, 0, 1, -4879, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch two_multipliers.
NOINLINE int64_t expressions_27649632(uint32_t x, uint32_t y) {
  return x * 0x80000000u * 0x10000;
}
static const uint64_t expressions_27649632_inputs[] = {
    0, 0, 0xffffffff, 0xfffffffe,
    0, 0, 0, 0,
    0, 0, 0x7fffffff, 32768,
    0, 0, 2, 0x80000000,
    0, 0, -70000, 10,
    0, 0, 0x30001, 0xfffffffe,
    0, 0, 1, 0x3a919ca8,
    0, 0, -70000, 65536,
    0, 0, 0, 0x80000000,
    0, 0, 0, 0xffffffff,
    0, 0, 0xffffffff, 0x80000000,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch unsigned_sum_may_be_zero.
NOINLINE int32_t expressions_17025793(int32_t x, int32_t y) {
  return ((x & 7) | 1) + y == 0;
}
static const uint64_t expressions_17025793_inputs[] = {
    0, 0, -1, -1,
    0, 0, 0, 0,
    1, 0, 1, -1,
    0, 0, -2, 2,
    0, 0, 0, 1,
    0, 0, 0, 2,
    1, 0, 0, -1,
    0, 0, -2, 1,
    0, 0, -2, 0,
    0, 0, -1, 2,
    0, 0, -1, 0,
    0, 0, -1, 1,
};
#endif

#if defined ALL
// From the sketch unsigned_sum_may_be_zero.
NOINLINE int32_t expressions_42157208(int64_t x, int64_t y) {
  return (x | 1) + (uint8_t)y != 0;
}
static const uint64_t expressions_42157208_inputs[] = {
    1, 0, -1, 2,
    1, 0, 0, 1,
    1, 0, -2, 0,
    1, 0, 1, -1,
    0, 0, -2, 1,
    1, 0, 0, 2,
    1, 0, 1, 0,
    1, 0, -2, 2,
    1, 0, -1, -1,
    1, 0, 0, -1,
    0, 0, -1, 1,
    1, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch unsigned_sum_may_be_zero.
NOINLINE int32_t expressions_63493563(uint32_t x, uint32_t y) {
  return ((x & 7) | 1) + (y & 3) != 0;
}
static const uint64_t expressions_63493563_inputs[] = {
    1, 0, -1, 0,
    1, 0, 0, -1,
    1, 0, 1, 2,
    1, 0, -2, 1,
    1, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 1, -1,
    1, 0, -2, 2,
    1, 0, -1, -1,
    1, 0, 0, 2,
    1, 0, 1, 0,
    1, 0, -1, 2,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_1522803(int32_t x, int32_t y, int32_t z) {
  return x - 2 >= y + 3 || x + z >= y + 2;
}
static const uint64_t expressions_1522803_inputs[] = {
    0, 0, 0x7ffffffd, 0x7ffffffc, -1,
    1, 0, 1, 1, 2,
    0, 0, 0xffffffff80000002, 0xffffffff80000003, -2,
    0, 0, 0, -1, 0,
    0, 0, -1, 0, -2,
    1, 0, 0x7ffffffe, 0xffffffff80000002, -2,
    0, 0, 0xffffffff80000003, -1, -1,
    0, 0, 0, 1, -1,
    1, 0, 1, -1, 1,
    1, 0, -1, 0xffffffff80000003, 2,
    1, 0, 0x7ffffffe, -1, -2,
    0, 0, 0xffffffff80000002, 1, 0,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_6047701(int32_t x, int32_t y, int32_t z) {
  int32_t t = 0;
  if (x + z <= y - 1) {
    t = 1;
  } else {
    t = (x + z <= y + 2) != 0;
  }
  return t;
}
static const uint64_t expressions_6047701_inputs[] = {
    0, 0, 1, 0xffffffff80000002, 2,
    1, 0, 0x7ffffffe, 0x7ffffffd, 0,
    1, 0, 0, 1, -1,
    1, 0, 0xffffffff80000003, 0xffffffff80000003, 0,
    0, 0, 0x7ffffffe, 0, -1,
    0, 0, 0, 0xffffffff80000003, 0,
    0, 0, 0x7ffffffe, 0x7ffffffc, 1,
    1, 0, 0xffffffff80000002, 0xffffffff80000002, -2,
    0, 0, 1, 0xffffffff80000002, 0,
    1, 0, 0xffffffff80000003, 0xffffffff80000002, 1,
    0, 0, 0x7ffffffe, 1, -1,
    1, 0, 0x7ffffffd, 0x7ffffffd, -2,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_64477213(int32_t x, int32_t y, int32_t z) {
  int32_t t = 0;
  if (x + 2 <= y - 3) {
    t = 1;
  } else {
    t = (x + z <= y + 2) != 0;
  }
  return t;
}
static const uint64_t expressions_64477213_inputs[] = {
    1, 0, 0, 1, -1,
    0, 0, 0x7ffffffd, 0xffffffff80000003, 1,
    1, 0, 0x7ffffffd, 0x7ffffffd, -2,
    1, 0, -1, -1, 2,
    1, 0, 1, 0x7ffffffc, 1,
    1, 0, 0xffffffff80000003, 0xffffffff80000003, -1,
    0, 0, 0, 0xffffffff80000003, 0,
    1, 0, 0xffffffff80000002, 1, 2,
    1, 0, 0xffffffff80000003, 0xffffffff80000003, 2,
    1, 0, 0x7ffffffc, 0x7ffffffc, -2,
    1, 0, 0xffffffff80000001, 0x7ffffffe, 2,
    1, 0, 1, 1, -1,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_69550354(int32_t x, int32_t y, int32_t z) {
  return x - 2 >= y + 1 || x + z >= y + 2;
}
static const uint64_t expressions_69550354_inputs[] = {
    0, 0, 0, 0x7ffffffd, -2,
    1, 0, 1, -1, 1,
    0, 0, -1, 0, -2,
    0, 0, 0xffffffff80000002, 0xffffffff80000003, -2,
    0, 0, 0x7ffffffd, 0x7ffffffc, -1,
    1, 0, 1, 1, 2,
    1, 0, 0x7ffffffe, 0xffffffff80000002, -2,
    0, 0, 0, -1, 0,
    0, 0, -1, 0x7ffffffd, 2,
    0, 0, 0, 1, -1,
    1, 0, -1, 0xffffffff80000003, 2,
    1, 0, 0x7ffffffe, -1, -2,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_78451716(int32_t x, int32_t y, int32_t z) {
  return x + 2 < y - 1 || x + z < y + 2;
}
static const uint64_t expressions_78451716_inputs[] = {
    1, 0, 0xffffffff80000002, 0xffffffff80000001, 0,
    0, 0, 0x7ffffffd, 0x7ffffffc, 2,
    1, 0, 0, 0, 1,
    1, 0, -1, 1, 2,
    0, 0, 0x7ffffffc, 0xffffffff80000002, -2,
    1, 0, 0x7ffffffc, 0x7ffffffd, 1,
    0, 0, 1, 0xffffffff80000003, 0,
    1, 0, 0xffffffff80000001, 1, 2,
    0, 0, 0, -1, 2,
    1, 0, 0xffffffff80000001, 0xffffffff80000001, 0,
    0, 0, 1, 0xffffffff80000001, -2,
    1, 0, -1, 0x7ffffffd, 1,
};
#endif

#if defined ALL
// From the sketch variable_offsets_on_both_sides.
NOINLINE int32_t expressions_88737035(int32_t x, int32_t y, int32_t z) {
  return x - 2 >= y + z || x + z >= y + 2;
}
static const uint64_t expressions_88737035_inputs[] = {
    0, 0, 0, 0x7ffffffd, -2,
    1, 0, 1, -1, 1,
    0, 0, 0xffffffff80000002, 0xffffffff80000003, -2,
    1, 0, 0x7ffffffd, 1, 0,
    0, 0, -1, 0x7ffffffd, 2,
    1, 0, 1, 1, 2,
    0, 0, -1, 0, -2,
    1, 0, 0x7ffffffe, 0xffffffff80000002, -2,
    0, 0, 0, -1, 0,
    0, 0, 0xffffffff80000003, -1, -1,
    1, 0, 0x7ffffffd, 0x7ffffffc, -1,
    0, 0, 0x7ffffffc, 0x7ffffffd, -1,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_11939420(uint16_t x) {
  return (uint32_t)x & 0xfffe;
}
static const uint64_t expressions_11939420_inputs[] = {
    65534, 0, 65534,
    0, 0, 1,
    65532, 0, 65533,
    0, 0, 0,
    19666, 0, 19666,
    6, 0, 7,
    65534, 0, 65535,
    32768, 0, 32768,
    32766, 0, 32767,
    2, 0, 2,
    4, 0, 5,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_15974227(uint8_t x) {
  uint64_t t = (uint64_t)x & (uint8_t)255;
  return t;
}
static const uint64_t expressions_15974227_inputs[] = {
    9, 0, 9,
    0, 0, 0,
    1, 0, 1,
    6, 0, 6,
    254, 0, 254,
    255, 0, 255,
    127, 0, 127,
    128, 0, 128,
    2, 0, 2,
    3, 0, 3,
    7, 0, 7,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_21590597(uint16_t x) {
  return (uint32_t)x & (uint16_t)0xffff;
}
static const uint64_t expressions_21590597_inputs[] = {
    65535, 0, 65535,
    19666, 0, 19666,
    1, 0, 1,
    0, 0, 0,
    65533, 0, 65533,
    7, 0, 7,
    32768, 0, 32768,
    32767, 0, 32767,
    65534, 0, 65534,
    2, 0, 2,
    5, 0, 5,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_39222090(uint16_t x) {
  return (uint32_t)x & 0x7fff;
}
static const uint64_t expressions_39222090_inputs[] = {
    32767, 0, 32767,
    19666, 0, 19666,
    1, 0, 1,
    0, 0, 0,
    32765, 0, 65533,
    7, 0, 7,
    32767, 0, 65535,
    0, 0, 32768,
    32746, 0, 65514,
    2, 0, 2,
    5, 0, 5,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_8592522(int8_t x) {
  return (uint32_t)x & (uint8_t)255;
}
static const uint64_t expressions_8592522_inputs[] = {
    255, 0, -1,
    76, 0, 76,
    0, 0, 0,
    1, 0, 1,
    253, 0, -3,
    7, 0, 7,
    128, 0, -128,
    127, 0, 127,
    254, 0, -2,
    2, 0, 2,
    5, 0, 5,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_then_masked.
NOINLINE int64_t expressions_87221104(uint16_t x) {
  return (uint32_t)x & 0x1ffff;
}
static const uint64_t expressions_87221104_inputs[] = {
    65535, 0, 65535,
    19666, 0, 19666,
    1, 0, 1,
    0, 0, 0,
    65533, 0, 65533,
    7, 0, 7,
    32768, 0, 32768,
    32767, 0, 32767,
    65534, 0, 65534,
    2, 0, 2,
    5, 0, 5,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch wrapped_product_widened.
NOINLINE int64_t expressions_51371866(int64_t x) {
  return (int64_t)(x * 7) * 5;
}
static const uint64_t expressions_51371866_inputs[] = {
    0xd20000023, 0, 0x60000001,
    -35, 0, -1,
    175, 0, 5,
    -245, 0, -7,
    0x2eaaaaa9f, 0, 0x15555555,
    0x5d5555561, 0, 0x2aaaaaab,
};
#endif

#if defined ALL
// From the sketch wrapped_product_widened.
NOINLINE int64_t expressions_55036793(uint32_t x) {
  uint64_t t = (uint64_t)(x * 6);
  return t % 3;
}
static const uint64_t expressions_55036793_inputs[] = {
    0, 0, 0x15555555,
    1, 0, -7,
    1, 0, -1,
    0, 0, 5,
    2, 0, 0x2aaaaaab,
    1, 0, 0x60000001,
};
#endif

#if defined ALL
// From the sketch wrapped_product_widened.
NOINLINE int64_t expressions_92859843(int32_t x) {
  return (uint32_t)(x * 6) * 3;
}
static const uint64_t expressions_92859843_inputs[] = {
    0xffffff82, 0, -7,
    90, 0, 5,
    0x7ffffffa, 0, 0x15555555,
    0xffffffee, 0, -1,
};
#endif

#if defined ALL
// From the sketch xors_compared.
NOINLINE int32_t expressions_15925844(int32_t x, int32_t y, int32_t z) {
  return (z ^ x) < (y ^ z);
}
static const uint64_t expressions_15925844_inputs[] = {
    1, 0, 1, 2, 0,
    0, 0, 6, 1, 2,
    0, 0, 0, 0, 0,
    0, 0, 5, 5, 0,
    1, 0, 5, 6, 1,
    0, 0, 6, 1, 3,
    1, 0, 1, 6, 2,
    1, 0, 3, 5, 2,
    0, 0, 1, 1, 0,
    0, 0, 6, 6, 1,
    1, 0, 6, 0, 6,
    1, 0, 1, 6, 1,
};
#endif

// From the sketch xors_compared.
NOINLINE int32_t expressions_48697825(int8_t x, int8_t y, int8_t z) {
  return (x ^ 5) == (z ^ y);
}
static const uint64_t expressions_48697825_inputs[] = {
    1, 0, 0, 3, 6,
    0, 0, 3, 0, 0,
    0, 0, 2, 6, 0,
    0, 0, 5, 3, 2,
    0, 0, 1, 0, 5,
    0, 0, 0, 6, 1,
    0, 0, 5, 1, 2,
    1, 0, 5, 6, 6,
    0, 0, 0, 2, 0,
    0, 0, 3, 3, 3,
    1, 0, 6, 3, 0,
    0, 0, 6, 6, 3,
};

#if defined ALL
// From the sketch xors_compared.
NOINLINE int32_t expressions_57893614(int32_t x, int32_t y, int32_t z) {
  return (x ^ z) == (y ^ 6);
}
static const uint64_t expressions_57893614_inputs[] = {
    1, 0, 2, 2, 6,
    0, 0, 5, 3, 5,
    0, 0, 0, 1, 1,
    0, 0, 5, 0, 0,
    0, 0, 3, 6, 6,
    0, 0, 1, 1, 5,
    0, 0, 3, 2, 6,
    1, 0, 6, 6, 6,
    0, 0, 6, 2, 5,
    0, 0, 2, 0, 1,
    0, 0, 6, 0, 3,
    0, 0, 5, 3, 1,
};
#endif

#if defined ALL
// From the sketch xors_compared.
NOINLINE int32_t expressions_87282807(int32_t x, int32_t y, int32_t z) {
  return (z ^ x) == (z ^ y);
}
static const uint64_t expressions_87282807_inputs[] = {
    0, 0, 1, 5, 1,
    1, 0, 2, 2, 5,
    0, 0, 0, 1, 6,
    0, 0, 3, 0, 0,
    1, 0, 1, 1, 0,
    0, 0, 2, 5, 6,
    0, 0, 3, 6, 2,
    0, 0, 2, 3, 2,
    0, 0, 2, 6, 6,
    0, 0, 0, 6, 0,
    0, 0, 1, 5, 5,
    1, 0, 6, 6, 1,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_11234762(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z < 8;
  return a & b & c;
}
static const uint64_t series_11234762_inputs[] = {
    0, 0, 0, 0, 16,
    0, 0, 16, 16, 3,
    1, 0, 5, 2, 0,
    0, 0, -1, 16, -1,
    0, 0, 15, -1, 4,
    0, 0, 1, 16, 1,
    0, 0, 16, 3, 2,
    0, 0, 2, 1, 15,
    0, 0, 16, -1, 4,
    1, 0, 4, 4, 0,
    1, 0, 0, 2, 0,
    1, 0, 4, 3, 5,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_132828(int64_t x, int64_t y, int64_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z < 16;
  return a & b & c;
}
static const uint64_t series_132828_inputs[] = {
    0, 0, 16, -1, 4,
    1, 0, 5, 2, 0,
    0, 0, -1, 16, -1,
    0, 0, 1, 0, 16,
    1, 0, 2, 1, 15,
    0, 0, 16, 3, 2,
    1, 0, 0, 2, 0,
    1, 0, 15, 1, 5,
    0, 0, 1, 16, 1,
    1, 0, 4, 4, 0,
    1, 0, 4, 3, 5,
    0, 0, 16, -1, 2,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_30493659(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z - 1 < 16;
  return a & b & c;
}
static const uint64_t series_30493659_inputs[] = {
    0, 0, 16, -1, 4,
    0, 0, 5, 2, 0,
    1, 0, 15, 0, 2,
    0, 0, 1, 16, 1,
    0, 0, -1, 16, -1,
    1, 0, 2, 1, 15,
    0, 0, 16, 3, 2,
    0, 0, 0, 2, 0,
    1, 0, 1, 0, 16,
    0, 0, 4, 4, 0,
    1, 0, 4, 3, 5,
    1, 0, 15, 1, 5,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_31731533(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 17;
  bool b = y < 17;
  bool c = z < 17;
  return a & b & c;
}
static const uint64_t series_31731533_inputs[] = {
    0, 0, 16, -1, 4,
    0, 0, -1, 16, -1,
    1, 0, 5, 2, 0,
    1, 0, 1, 0, 16,
    1, 0, 2, 1, 15,
    1, 0, 16, 3, 2,
    1, 0, 0, 2, 0,
    1, 0, 1, 16, 1,
    1, 0, 4, 4, 0,
    1, 0, 4, 3, 5,
    1, 0, 15, 1, 5,
    0, 0, 16, -1, 2,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_44291937(uint8_t x, uint8_t y, uint8_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z < 16;
  return a & b & c;
}
static const uint64_t series_44291937_inputs[] = {
    0, 0, 16, -1, 4,
    0, 0, 1, 1, -1,
    1, 0, 5, 2, 0,
    0, 0, -1, 4, 15,
    1, 0, 15, 0, 2,
    0, 0, 1, 16, 1,
    0, 0, 16, 3, 2,
    1, 0, 0, 2, 0,
    0, 0, 1, 0, 16,
    1, 0, 2, 1, 15,
    1, 0, 4, 4, 0,
    1, 0, 4, 3, 5,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_52471662(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z < 16;
  return a && b && c;
}
static const uint64_t series_52471662_inputs[] = {
    1, 0, 2, 2, 3,
    0, 0, -1, 16, 16,
    0, 0, 15, 1, 16,
    1, 0, 5, 15, 1,
    1, 0, 0, 0, 2,
    0, 0, 3, 16, -1,
    1, 0, 1, 5, 5,
    0, 0, 16, 0, 3,
    1, 0, 2, 5, 0,
    0, 0, -1, 4, 2,
    1, 0, 5, 3, 1,
    0, 0, 16, 3, 3,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_68899064(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 16;
  bool b = y < 16;
  bool c = z < 16;
  return a & b & c;
}
static const uint64_t series_68899064_inputs[] = {
    0, 0, 16, -1, 4,
    0, 0, 1, 1, -1,
    1, 0, 5, 2, 0,
    0, 0, -1, 4, 15,
    1, 0, 15, 0, 2,
    0, 0, 1, 16, 1,
    0, 0, 16, 3, 2,
    1, 0, 0, 2, 0,
    0, 0, 1, 0, 16,
    1, 0, 2, 1, 15,
    1, 0, 4, 4, 0,
    1, 0, 4, 3, 5,
};
#endif

#if defined ALL
// From the sketch all_below_a_power.
NOINLINE int32_t series_82352375(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x < 6;
  bool b = y < 6;
  bool c = z < 6;
  return a & b & c;
}
static const uint64_t series_82352375_inputs[] = {
    0, 0, 16, -1, 4,
    0, 0, 1, 1, -1,
    1, 0, 5, 2, 0,
    1, 0, 4, 3, 5,
    1, 0, 0, 2, 0,
    0, 0, -1, 16, -1,
    0, 0, 15, 0, 2,
    0, 0, 1, 16, 1,
    0, 0, 16, 3, 2,
    0, 0, 2, 1, 15,
    1, 0, 4, 4, 0,
    0, 0, 15, 1, 5,
};
#endif

// From the sketch all_in_range_to_a_power.
NOINLINE int32_t series_47739282(int64_t x, int64_t y) {
  bool a = x >= 0;
  bool b = x <= 7;
  bool c = y;
  bool d = y <= 7;
  int32_t t = b & d;
  return t;
}
static const uint64_t series_47739282_inputs[] = {
    1, 0, 3, -1,
    0, 0, 8, 8,
    1, 0, -1, 3,
    1, 0, 0, 1,
    1, 0, 1, 0,
    1, 0, 7, 2,
    1, 0, 3, 7,
    0, 0, 8, 2,
    0, 0, 8, -1,
    1, 0, 3, 3,
    1, 0, -1, -1,
    1, 0, 1, -1,
};

#if defined ALL
// From the sketch all_in_range_to_a_power.
NOINLINE int32_t series_62093992(int32_t x, int32_t y) {
  bool a = x >= 1;
  bool b = x <= 7;
  bool c = y >= 0;
  bool d = y <= 7;
  return a & c & b & d;
}
static const uint64_t series_62093992_inputs[] = {
    0, 0, 3, 8,
    0, 0, -1, -1,
    0, 0, 8, 1,
    1, 0, 1, 3,
    1, 0, 7, 0,
    0, 0, 0, 2,
    1, 0, 2, 7,
    0, 0, 7, 8,
    0, 0, 8, 2,
    0, 0, -1, 3,
    0, 0, -1, 8,
    1, 0, 3, 1,
};
#endif

#if defined ALL
// From the sketch all_in_range_to_a_power.
NOINLINE int32_t series_79930023(uint64_t x, uint64_t y) {
  int32_t t = x >= 0;
  bool a = t;
  int32_t t2 = x <= 7;
  bool b = t2;
  int32_t t3 = y >= 0;
  bool c = t3;
  bool d = y <= 3;
  return a && b && c && d;
}
static const uint64_t series_79930023_inputs[] = {
    0, 0, 3, 8,
    0, 0, -1, 0,
    1, 0, 0, 3,
    1, 0, 2, 1,
    0, 0, 1, -1,
    1, 0, 7, 2,
    0, 0, 8, 8,
    0, 0, 1, 8,
    1, 0, 3, 0,
    0, 0, -1, 7,
    0, 0, 2, 8,
    1, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch all_zero_or_all_ones.
NOINLINE int32_t series_23842387(uint32_t x, uint32_t y, uint32_t z) {
  bool a = x == 0xffffffffu;
  bool b = y == 0xffffffffu;
  bool c = z == -1;
  return a & c & b;
}
static const uint64_t series_23842387_inputs[] = {
    0, 0, 1, -1, -1,
    0, 0, -1, 256, 2,
    0, 0, 256, 1, -1,
    1, 0, -1, -1, -1,
    0, 0, -1, -1, 1,
    0, 0, 2, -1, -1,
    0, 0, 256, 1, 256,
    0, 0, 2, -1, 2,
    0, 0, 1, -1, 256,
    0, 0, 1, 1, 1,
    0, 0, 1, 1, -1,
    0, 0, 256, 256, 1,
};
#endif

#if defined ALL
// From the sketch all_zero_or_all_ones.
NOINLINE int32_t series_60662246(int16_t x, int16_t y, int16_t z) {
  int16_t t = (int16_t)1;
  int32_t t2 = x == t;
  bool a = t2;
  int32_t t3 = y == (int16_t)1;
  bool b = t3;
  bool c = z == -1;
  int32_t t4 = 0;
  if (a) {
    int32_t t5 = c != 0;
    t4 = t5;
  } else {
    t4 = 0;
  }
  int32_t t6 = 0;
  if (t4) {
    int32_t t7 = b != 0;
    t6 = t7;
  } else {
    t6 = 0;
  }
  return t6;
}
static const uint64_t series_60662246_inputs[] = {
    0, 0, 1, -1, -1,
    0, 0, 2, 1, 256,
    0, 0, 1, 256, 1,
    0, 0, -1, 2, 256,
    0, 0, 256, 2, 1,
    0, 0, 2, -1, 256,
    0, 0, -1, -1, 2,
    0, 0, 256, 1, -1,
    0, 0, 2, 256, 2,
    0, 0, -1, 2, -1,
    0, 0, 256, 2, 256,
    0, 0, 256, -1, -1,
};
#endif

#if defined ALL
// From the sketch all_zero_or_all_ones.
NOINLINE int32_t series_62705385(uint8_t x, int8_t y, int8_t z) {
  bool a = x != (uint8_t)255;
  int8_t t = (int8_t)-1;
  int32_t t2 = y != t;
  bool b = t2;
  bool c = z != -1;
  return a | c | b;
}
static const uint64_t series_62705385_inputs[] = {
    1, 0, 1, 256, -1,
    1, 0, -1, -1, 1,
    1, 0, 2, -1, 2,
    1, 0, -1, 2, 256,
    1, 0, -1, 1, -1,
    1, 0, 256, 256, -1,
    0, 0, -1, -1, -1,
    1, 0, 1, -1, -1,
    1, 0, 1, 1, -1,
    1, 0, -1, 1, 1,
    1, 0, -1, -1, 2,
    1, 0, -1, 256, -1,
};
#endif

#if defined ALL
// From the sketch all_zero_or_all_ones.
NOINLINE int32_t series_65651041(uint8_t x, uint8_t y, uint8_t z) {
  bool a = x != (uint8_t)255;
  bool b = y != (uint8_t)255;
  bool c = (uint8_t)z >= 3;
  return a || c || b;
}
static const uint64_t series_65651041_inputs[] = {
    1, 0, -1, 256, 256,
    1, 0, 1, -1, -1,
    1, 0, 2, 2, 2,
    1, 0, 256, 1, 1,
    0, 0, -1, -1, 2,
    1, 0, -1, -1, -1,
    1, 0, 1, 2, 1,
    1, 0, 2, -1, 256,
    1, 0, 1, 1, 2,
    1, 0, -1, 2, 2,
    1, 0, 256, -1, -1,
    1, 0, 1, 256, -1,
};
#endif

#if defined ALL
// From the sketch bit_against_other_value.
NOINLINE int32_t series_39651326(uint64_t x, uint64_t y) {
  if ((x & 4) != 0) {
    if ((x & 8) != 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_39651326_inputs[] = {
    0xca009717f87d8898, 196, 14, 3,
    0xa1fe3ab816876695, 38, 0, 4,
    0xca009717f87d8879, 141, 7, 3,
    0x40b49dc1fba3ebf7, 150, 1, 2,
    0, 93, 2, 2,
    0x860421a7cb6ebb4f, 188, 8, 4,
    0xca009717f87d8879, 95, 8, 1,
    0x6a1ea0f6147d8879, 229, 4, 1,
    0x5e01c547e978996b, 134, 6, 4,
    0xac11b4cf1eb5fe2e, 142, 0, 1,
    0x35ff68e807827787, 63, 6, 4,
    0x5e01c547e978996b, 97, 10, 4,
};
static const uint64_t series_39651326_palette[] = {1, 0xa6f093eb, 0xffffffff80000001, 3, 3, 0xfffffffffc000001, -3, 7};
static const struct Array series_39651326_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bit_against_other_value.
NOINLINE int32_t series_64846183(uint64_t x, uint64_t y) {
  if ((x & 4) != 0) {
    if ((x & 8) != y) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_64846183_inputs[] = {
    0xca009717f87d8898, 229, 4, 1,
    0xa1fe3ab816876695, 38, 0, 4,
    0xca009717f87d8898, 195, 15, 2,
    0x5e01c547e978996b, 205, 6, 0,
    0xca009717f87d8898, 141, 7, 3,
    0x40b49dc1fba3ebf7, 150, 1, 2,
    0, 93, 2, 2,
    0x860421a7cb6ebb4f, 188, 8, 4,
    0xca009717f87d8879, 95, 8, 1,
    0xca009717f87d8898, 134, 6, 4,
    0xac11b4cf1eb5fe2e, 142, 0, 1,
    0xca009717f87d8898, 196, 14, 3,
};
static const uint64_t series_64846183_palette[] = {1, 0xa6f093eb, 0xffffffff80000001, 3, 3, 0xfffffffffc000001, -3, 7};
static const struct Array series_64846183_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bit_against_other_value.
NOINLINE int32_t series_7131300(uint64_t x, uint64_t y) {
  if ((x & 4) != y) {
    if ((x & 8) != 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_7131300_inputs[] = {
    0xca009717f87d8898, 188, 8, 4,
    0xca009717f87d8879, 141, 7, 3,
    0xac11b4cf1eb5fe2e, 142, 0, 1,
    0x5e01c547e978996b, 97, 8, 0,
    0x6a1ea0f6147d8879, 229, 4, 1,
    0x5e01c547e978996b, 134, 6, 4,
    0x40b49dc1fba3ebf7, 150, 1, 2,
    0, 93, 2, 2,
    0xca009717f87d8898, 95, 8, 1,
    0xa1fe3ab816876695, 38, 0, 4,
    0xca009717f87d8898, 196, 14, 3,
    0x35ff68e807827787, 63, 6, 4,
};
static const uint64_t series_7131300_palette[] = {1, 0xa6f093eb, 0xffffffff80000001, 3, 3, 0xfffffffffc000001, -3, -1};
static const struct Array series_7131300_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bit_against_other_value.
NOINLINE int32_t series_72248424(uint64_t x, uint64_t y) {
  if ((x & 1) == 0) {
    uint64_t t = x & 8;
    int32_t t2 = t == 0;
    if (t2) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_72248424_inputs[] = {
    0xca009717f87d8898, 19, 6, 4,
    0, 202, 10, 3,
    0xca009717f87d8879, 95, 5, 0,
    0xca009717f87d8898, 232, 0, 4,
    0x35ff68e807827787, 211, 1, 1,
    0, 89, 11, 0,
    0xca009717f87d8898, 98, 6, 0,
    0xca009717f87d8898, 169, 0, 1,
    0x5e01c547e978996b, 67, 3, 2,
    0xd608da678f5aff17, 82, 8, 1,
    0xca009717f87d8898, 175, 4, 0,
    0x35ff68e807827787, 63, 1, 2,
};
static const uint64_t series_72248424_palette[] = {0, 3, 6, -1, 17, 15, 0x15995946, 16};
static const struct Array series_72248424_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_10981187(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  uint32_t t = y & 1;
  if (t) {
    uint32_t n = x;
    g_u32 = x;
    uint32_t t2 = y >> n;
    uint32_t t3 = t2 & 1;
    if (t3) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_10981187_inputs[] = {
    0x7b97f5a04b85940b, 210, 2, 5,
    0x73baf359987f123d, 173, 3, 1,
    0x319b509c6e666343, 156, 0, 5,
    0x150f84db98d8879, 74, 1, 5,
    0xdcb48d54da34494e, 78, 3, 4,
    0x960478081291026c, 50, 0, 0,
    0x36d105301d8912db, 11, 0, 2,
    0x85151d2d8cc623a6, 71, 0, 2,
    0x3c0851f6d81df67b, 220, 3, 2,
    0x9f11e0316df6d199, 207, 1, 4,
    0xb690176169879ef1, 51, 2, 0,
    0x14941b78fb280000, 236, 3, 6,
};
static const uint64_t series_10981187_palette[] = {4, 1, 0x80000000, 0x7fffffff, 0x80000, -1, 0x7ffff, 0xfffffffffff80000};
static const struct Array series_10981187_arrays[] = {{a4_u32, 4, U32, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_57874784(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  if (y & 1) {
    uint32_t n = x;
    uint32_t t = y >> n;
    uint32_t t2 = t & 1;
    if (t2) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_57874784_inputs[] = {
    0xd4aed12503217b4f, 54, 0, 7,
    0xca9fb768a003003d, 117, 2, 1,
    0x458413f3bbc66c53, 113, 1, 5,
    0xafe64a5aa46cf80a, 22, 3, 0,
    0, 176, 3, 5,
    0x4194f50b16b90f34, 221, 2, 7,
    0x4177cc059031abde, 228, 1, 2,
    0xca9fb768a003003d, 117, 2, 4,
    0x5f88c1e9f59e5be, 93, 3, 7,
    0x80d95c96a2dcd26, 188, 3, 5,
    0x908cebc7f0c65c5a, 36, 3, 3,
    0xebf1260490b306ee, 105, 1, 2,
};
static const uint64_t series_57874784_palette[] = {0x9590ae9e, 1, -1, 0, 0xfffffffe, 0, 2, -3};
static const struct Array series_57874784_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_7330542(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  uint32_t t = y & 1;
  if (t) {
    uint32_t n = x / y;
    uint32_t t2 = y >> n;
    uint32_t t3 = t2 & 1;
    if (t3) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_7330542_inputs[] = {
    0x203eab9844fc35c7, 210, 2, 5,
    0x8d167d5b68be24ee, 173, 3, 1,
    0xbf9a688a326e3626, 78, 3, 4,
    0x9ded5af4fdfac4c2, 151, 0, 1,
    0xe2843270c7c2ee78, 50, 0, 0,
    0x927467eeb0a56366, 74, 1, 5,
    0x6d1f844bdfeba5c5, 11, 0, 2,
    0xb1b65bc7a9b3cf9a, 71, 0, 2,
    0xd0635d7b935bce25, 220, 3, 2,
    0x6d3ea1390b522015, 207, 1, 4,
    0xcc152a0b66803eef, 51, 2, 0,
    0xcd0f2c1823100000, 236, 3, 6,
};
static const uint64_t series_7330542_palette[] = {4, 1, 0x80000000, 0x7fffffff, 0x80000, -1, 0x7ffff, 0xfffffffffff80000};
static const struct Array series_7330542_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_7674196(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  uint32_t t = y & 1;
  if (t) {
    uint32_t t2 = x % y;
    uint32_t n = t2;
    if ((y >> n) & 1) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_7674196_inputs[] = {
    0x505de3b0e910b5b4, 143, 1, 3,
    0x30356a8f502c423a, 185, 3, 7,
    0xb8a10c9c31f0bbbd, 134, 2, 1,
    0xff4a81199ae51be2, 205, 0, 2,
    0x5dc4272d0a54b330, 132, 0, 5,
    0xa0f35eb0bb04274e, 84, 1, 5,
    0xc2515dc3f337af60, 237, 3, 0,
    0xe5b993148eca3662, 238, 3, 1,
    0x3b51b1da130b5fb4, 72, 3, 1,
    0xe61ca5c580e81595, 34, 1, 2,
    0xb4e563b76bcbd2b8, 83, 1, 7,
    0xa4c3b2b2d2b5b6dd, 158, 3, 3,
};
static const uint64_t series_7674196_palette[] = {2, -1, -1, 0, 2, 1, 1, 0x75306c84};
static const struct Array series_7674196_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_82449145(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  uint32_t t = y & 1;
  if (t) {
    uint32_t t2 = p[0] & 3;
    uint32_t n = t2;
    if ((y >> n) & 1) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_82449145_inputs[] = {
    0x505de3b0e910b5b4, 143, 1, 3,
    0x92582b5d5ea23f4c, 72, 3, 1,
    0xc40322bb623edf12, 185, 3, 7,
    0xa0f35eb0bb04274e, 84, 1, 5,
    0xff4a81199ae51be2, 205, 0, 2,
    0xc2515dc3f337af60, 237, 3, 0,
    0xfb1a95ffbbd7868, 189, 1, 3,
    0xe5b993148eca3662, 238, 3, 1,
    0xe61ca5c580e81595, 34, 1, 2,
    0x48b31be37dde6f52, 83, 1, 7,
    0xb8a10c9c31f0bbbd, 158, 3, 3,
    0xe478c87db2e76578, 188, 3, 6,
};
static const uint64_t series_82449145_palette[] = {-1, -1, 1, 0, 0, 1, 1, 0x75306c84};
static const struct Array series_82449145_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};

#if defined ALL
// From the sketch bit_number_is_guarded.
NOINLINE int32_t series_95935222(uint32_t x, uint32_t y) {
  uint32_t *p = y ? a4_u32 : (uint32_t *)0;
  uint32_t t = y & 1;
  if (t) {
    uint32_t n = x;
    if ((y >> n) & 1) {
      a4_u32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_95935222_inputs[] = {
    0xcdff8d5988746f0a, 165, 0, 5,
    0xc917cf39ca513f50, 124, 1, 1,
    0xa0f35eb0bb04274e, 84, 2, 4,
    0x97f7014f6fab0950, 157, 3, 5,
    0xbb9a22f349e33795, 147, 2, 3,
    0, 92, 1, 0,
    0x1823153d63ae143e, 222, 1, 3,
    0x3cf20378ac89580c, 102, 3, 2,
    0xd9a8ff831fe894f9, 118, 1, 7,
    0xaf0d93ed621964e9, 150, 0, 0,
    0xd1798adff74b7e65, 40, 1, 1,
    0xcc152a0b66803eef, 51, 0, 0,
};
static const uint64_t series_95935222_palette[] = {-1, 9, 0, -2, 0, 1, 1, 0};
static const struct Array series_95935222_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bits_through_conversion.
NOINLINE int32_t series_28271840(uint64_t x, int32_t n) {
  uint32_t u = x;
  uint32_t t = u >> n;
  uint32_t t2 = t & 1;
  int32_t t3 = t2 == 0;
  if (t3) {
    int32_t t4 = (x & 1) == 0;
    if (t4) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_28271840_inputs[] = {
    0xca009717f87d8898, 228, 128, 8,
    0x35ff68e807827787, 229, -1, 15,
    0x6bfed1d00f04ef0e, 207, 32769, 1,
    0xca009717f87d8879, 199, -1, 1,
    0xef93641be0835dbf, 0, 1, 1,
    0xca009717f87d8898, 64, 0, 7,
    0xe405e6efb4e754ba, 76, 257, 8,
    0x94012e2ff0fb10f2, 200, 257, 0,
    0xc80bcddf69cea974, 28, -1, 8,
    0xca009717f87d8879, 122, 129, 0,
    0xca009717f87d8879, 86, 1, 15,
    0x94012e2ff0fb10f2, 103, 1, 8,
};
static const uint64_t series_28271840_palette[] = {2, 2, 1, 0x74364585, 1, 0x7fffffffffffffff, 1, 0x7fffffff};
static const struct Array series_28271840_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bound_computed_between_tests.
NOINLINE int32_t series_52835948(int64_t x, uint16_t n) {
  if (x < 0)
    return 1;
  int64_t m = (int64_t)n + 1;
  if (x >= m)
    return 1;
  g_i32 = 5;
  return 0;
}
static const uint64_t series_52835948_inputs[] = {
    0xf202f377da73aa5d, 236, 2, 4,
    0x1a054fd7bc69cc60, 194, 4, 0,
    0xf202f377da73aa5d, 26, 1, 1,
    0xf202f377da73aa5d, 101, 0, -1,
    0x35ff68e8078277a6, 183, 0x8000000000000000, -4,
    31, 35, 3, 2,
    0x35ff68e8078277a6, 3, -1, -1,
    0x94012e2ff0fb1111, 140, 4, 2,
    0xca009717f87d8898, 117, -2, 128,
    0xf202f377da73aa5d, 97, 0, -4,
    31, 137, -3, 3,
    0xf202f377da73aa5d, 69, 1, -1,
};
static const uint64_t series_52835948_palette[] = {9, 0x7ffffffe, 2, 1, 0x8000000000000001, 32, 0, 2};
static const struct Array series_52835948_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bound_computed_between_tests.
NOINLINE int32_t series_90781398(int64_t x, uint8_t n) {
  if (x < 0)
    return 1;
  int64_t t = (int64_t)n + 1;
  int64_t m = t;
  if (x > m)
    return 1;
  g_i32 = -5;
  return 0;
}
static const uint64_t series_90781398_inputs[] = {
    0xdfd0c88258c55a3, 206, 3, 4,
    0x94012e2ff0fb1111, 147, 4, 0,
    0xdfd0c88258c55a3, 128, 1, 1,
    0x3c13bc38000001f, 92, -2, -1,
    0xdfd0c88258c55a3, 65, 4, 3,
    31, 11, -1, 2,
    0x94012e2ff0fb1111, 21, 0x8000000000000000, -1,
    0xdfd0c88258c55a3, 239, 5, 128,
    0xdfd0c88258c55a3, 73, 3, -4,
    0x35ff68e8078277a6, 129, -3, -1,
    0xdfd0c88258c55a3, 3, 1, 0,
    0xdfd0c88258c55a3, 182, 5, 4,
};
static const uint64_t series_90781398_palette[] = {4, 0, 0, -1, 222, 0xc9325ced, 3, 0x80000000};
static const struct Array series_90781398_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bound_known_through_index.
NOINLINE int32_t series_4787915(int32_t x, uint8_t n) {
  if (x >= 0) {
    int32_t m = x & -4;
    int32_t t = x <= m;
    if (t) {
      g_i32 = 1;
      return 2;
    }
  }
  return 3;
}
static const uint64_t series_4787915_inputs[] = {
    0xca009717f87d88b7, 20, 0, 4,
    0x323e2d24878277e4, 230, 5, 5,
    0x35ff68e8078277e4, 3, -6, 250,
    0x5004b8bfc3ec4425, 43, 2, 254,
    93, 93, -1, 255,
    0xd7fda3a01e09de79, 45, 1, 252,
    93, 107, -9, 251,
    0x5004b8bfc3ec4425, 86, -2, 128,
    93, 224, -8, 252,
    0x354c2fd7561851fa, 54, -5, 0,
    0xac11b4cf1eb5fe8b, 166, -200, 2,
    0xca009717f87d88b7, 137, 0, 0,
};
static const uint64_t series_4787915_palette[] = {0x20001, 0x7fffffff, -4, 0xd74b547, 0xffffffff80000000, 0, 8, 1};
static const struct Array series_4787915_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bound_known_through_index.
NOINLINE int32_t series_59097442(int64_t x, uint8_t n) {
  if (x >= 0) {
    int64_t m = x & -4;
    if (x <= m) {
      g_i32 = 1;
      return 2;
    }
  }
  return 3;
}
static const uint64_t series_59097442_inputs[] = {
    0xca009717f87d88b7, 100, 0, 0,
    0x4ef1f092b0d0ee2a, 138, 5, 243,
    0x3c13bc38000005d, 20, -3, 5,
    0x5e01c547e97899c8, 37, -1, 255,
    0xfe07dc6019b87885, 180, 1, 2,
    0x5e01c547e97899c8, 17, 2, 128,
    0xa1fe3ab8168766f2, 111, -200, 2,
    0xffb47403c13bc3dd, 218, 0x8000000000000000, 254,
    0xac11b4cf1eb5fe8b, 166, -8, 4,
    0xe405e6efb4e75517, 34, -2, 0,
    0x3c13bc38000005d, 164, 3, 0,
    93, 220, -3, 3,
};
static const uint64_t series_59097442_palette[] = {12, 3, 0, 0xffffffff80000000, -128, 64, 129, 13};
static const struct Array series_59097442_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch bound_widened_between_tests.
NOINLINE int32_t series_25120404(int64_t x, uint8_t n) {
  if (x >= 0) {
    uint8_t k = n;
    int32_t t = n < 0;
    int32_t t2 = 0;
    if (t) {
      t2 = 1;
    } else {
      int64_t t3 = (int64_t)n;
      int32_t t4 = t3 < 0;
      int32_t t5 = t4 != 0;
      t2 = t5;
    }
    if (t2) {
      __builtin_unreachable();
    }
    if (x <= (int64_t)k) {
      g_i32 = 1;
      return 2;
    }
  }
  return 3;
}
static const uint64_t series_25120404_inputs[] = {
    0xca009717f87d88b7, 9, 3, -1,
    0x28025c5fe1f62241, 49, 1, 0,
    0xca009717f87d88b7, 98, 2, 2,
    0xca009717f87d88b7, 147, 0, 3,
    0x5e01c547e97899c8, 167, -1, 0,
    0x2b3aef76364be127, 204, -3, 0,
    0xca009717f87d88b7, 88, 3, -4,
    0xac11b4cf1eb5fe8b, 16, -200, 3,
    93, 51, 0x8000000000000000, 1,
    0xca009717f87d88b7, 10, 2, -1,
    93, 29, -200, 0,
    0xca009717f87d88b7, 109, 1, -1,
};
static const uint64_t series_25120404_palette[] = {0, 4, -5, 12, 4, -1, 12, 0xffffffff80000000};
static const struct Array series_25120404_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

// From the sketch bound_widened_between_tests.
NOINLINE int32_t series_29765634(int32_t x, uint8_t n) {
  if (x >= 0) {
    uint8_t k = n;
    if (x <= (int32_t)k) {
      g_i32 = 1;
      return 2;
    }
  }
  return 3;
}
static const uint64_t series_29765634_inputs[] = {
    0xca009717f87d88b7, 168, 1, 2,
    0xca009717f87d88b7, 122, 0, 3,
    0xd7fda3a01e09de79, 45, 1, 0,
    0xca009717f87d88b7, 177, 2, -4,
    0x364af4e44646b464, 230, -1, 2,
    0x4b8bfc3ec43cdd, 188, -200, -4,
    0xca009717f87d88b7, 93, 0, -1,
    0x94012e2ff0fb114f, 218, -3, 3,
    0xca009717f87d88b7, 141, 2, 3,
    0xca009717f87d88b7, 159, 3, -4,
    0x94012e2ff0fb114f, 116, -1, 0,
    0x364af4e44646b464, 8, -1, 0,
};
static const uint64_t series_29765634_palette[] = {0, 127, 2, 2, 2, 0x7ffffffe, -5, 128};
static const struct Array series_29765634_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined ALL
// From the sketch comparison_repeated_in_chain.
NOINLINE int32_t series_26352871(uint64_t x, uint64_t y, uint64_t z) {
  bool a = x > 1;
  bool b = z > 0;
  bool c = z >= 1;
  bool s = a & b;
  return s & c;
}
static const uint64_t series_26352871_inputs[] = {
    1, 0, -1, 0, -1,
    0, 0, 1, -1, 0,
    1, 0, 2, 1, 1,
    0, 0, 0, 1, 2,
    0, 0, 0, -1, -1,
    0, 0, -1, -1, 0,
    1, 0, 2, 0, -1,
    0, 0, 0, -1, 0,
    0, 0, 0, 0, -1,
    0, 0, -1, 0, 0,
    1, 0, -1, 2, -1,
    0, 0, 1, 1, 0,
};
#endif

#if defined ALL
// From the sketch comparison_repeated_in_chain.
NOINLINE int32_t series_43418717(int32_t x, int32_t y, int32_t z) {
  int32_t t = x < y;
  bool a = t;
  bool b = z > 0;
  bool c = x == y;
  bool s = a & b;
  return s & c;
}
static const uint64_t series_43418717_inputs[] = {
    0, 0, -1, 2, 2,
    0, 0, 2, 2, -1,
    0, 0, 0, 1, 1,
    0, 0, -1, -1, 0,
    0, 0, 1, -1, -1,
    0, 0, 0, 0, 1,
    0, 0, 2, 1, 2,
    0, 0, 0, -1, -1,
    0, 0, 0, 2, 0,
    0, 0, 2, 0, 1,
    0, 0, 1, 2, 1,
    0, 0, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch comparison_repeated_in_chain.
NOINLINE int32_t series_64224708(int32_t x, int32_t y, int32_t z) {
  bool a = x != y;
  bool b = z > 0;
  bool c = x >= y;
  bool s = a | b;
  return s ^ c;
}
static const uint64_t series_64224708_inputs[] = {
    0, 0, 1, 0, 0,
    1, 0, 0, 1, 2,
    1, 0, 2, 2, -1,
    0, 0, -1, -1, 1,
    0, 0, 0, -1, 2,
    1, 0, -1, 1, 2,
    0, 0, 0, 0, 2,
    0, 0, 2, -1, 2,
    0, 0, 2, 1, 1,
    0, 0, 2, 0, -1,
    0, 0, 1, -1, -1,
    1, 0, 1, 2, -1,
};
#endif

#if defined ALL
// From the sketch constants_in_chain.
NOINLINE uint16_t series_58082103(uint16_t x, uint16_t y) {
  uint16_t s = x & 1;
  s &= y;
  s &= 0x10000;
  return s;
}
static const uint64_t series_58082103_inputs[] = {
    0, 0, 9, 32,
    0, 0, 2, 65534,
    0, 0, 65535, 56851,
    0, 0, 1, 32768,
    0, 0, 0, 0,
    0, 0, 65534, 1,
    0, 0, 32768, 2,
    0, 0, 2, 14619,
    0, 0, 3, 32767,
    0, 0, 65533, 4,
    0, 0, 0, 65535,
    0, 0, 65535, 0,
};
#endif

#if defined ALL
// From the sketch differences_in_chain.
NOINLINE int32_t series_74717414(int32_t x, int32_t y, int32_t z, int32_t w) {
  int32_t a = 5 - x;
  int32_t b = a - z;
  int32_t c = w + b;
  int32_t d = -c + a;
  return d ^ b;
}
static const uint64_t series_74717414_inputs[] = {
    -512, 0, 5, 0, 0xffffffffe459e31d, 58,
    -5, 0, -1, -1, 0x7fffffff, 3,
    2, 0, 0, -161, 4, 1,
    -1, 0, 7, 0x502d7eba, 0, -1,
    -438, 0, 160, 159, 0xffffffff80000095, -5,
    0xffffffff80000001, 0, 5, 0x7b41d769, 0x7fffffff, 0x7fffffff,
    0x7ffffffa, 0, 1, 2, -1, 0xffffffff80000000,
    5, 0, 0, -161, 4, 0,
    0xffffffff80000001, 0, 5, 0x7b41d769, 0, 0x7fffffff,
    0x7ffffffc, 0, 4, 1, 0x7ffffffe, 0x7fffffff,
    -156, 0, 160, 4, 0x7fffff65, 1,
    -7, 0, 2, 1, 6, 2,
};
#endif

#if defined ALL
// From the sketch either_mask.
NOINLINE int32_t series_21895871(int32_t x, int32_t y, int32_t z) {
  if ((x & 6) != 0)
    goto yes;
  if (((int8_t)x & z) != 0)
    goto yes;
  return 0;
yes:;
  g_i32 = 1;
  return 1;
}
static const uint64_t series_21895871_inputs[] = {
    0xca009717f87d8898, 191, -128, 1, 256,
    0xac11b4cf1eb5fe2e, 166, 1, 256, -128,
    0xca009717f87d8898, 83, 3, 1, 6,
    0x94012e2ff0fb10f2, 21, 256, 4, 3,
    0xbc038a8fd2f132d6, 139, 0, 256, 1,
    0xba0ec157444253d1, 178, -128, 6, 0,
    0xac11b4cf1eb5fe2e, 94, -128, 256, 3,
    0, 187, -128, 1, 1,
    0xca009717f87d8898, 229, 6, 5, 0,
    0xca009717f87d8898, 15, 2, 256, 4,
    0xca009717f87d8898, 205, 5, 4, 1,
    0xf202f377da73aa5d, 26, 256, 256, 2,
};
static const uint64_t series_21895871_palette[] = {0x7fffffff, 6, 0, -248, 5, 0x473e9a21, 1, 0x4aab4dbc};
static const struct Array series_21895871_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch either_mask.
NOINLINE int32_t series_79754250(int64_t x, int64_t y, int64_t z) {
  if ((x & 3) != 0)
    goto yes;
  if ((x & z) != 4)
    goto yes;
  return 0;
yes:;
  g_i32 = 1;
  return 1;
}
static const uint64_t series_79754250_inputs[] = {
    0xca009717f87d8898, 48, -128, 6, 4,
    0x6bfed1d00f04ef0e, 153, 4, 1, 6,
    0xca009717f87d8898, 215, 1, 0, 6,
    0xca009717f87d8898, 195, 3, 2, 1,
    0xca009717f87d8898, 7, 256, 6, -128,
    0xca009717f87d8898, 1, 0, -128, 5,
    0xca009717f87d8898, 111, 6, 0, 4,
    0xca009717f87d8898, 199, 4, -128, 0,
    0xca009717f87d8898, 194, -128, 4, 5,
    0xca009717f87d8898, 131, -128, 2, 3,
    0xca009717f87d8898, 37, 5, 0, 6,
    0xca009717f87d8898, 77, -128, 1, 2,
};
static const uint64_t series_79754250_palette[] = {0x3c1b8fb7d2c9716, 0xdf8eba54, 4, 4, 0xb38c7700be507f5e, 1, 4, 3};
static const struct Array series_79754250_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch either_mask.
NOINLINE int32_t series_96402693(int32_t x, int32_t y, int32_t z) {
  if ((x & y) != 2)
    goto yes;
  if ((x & 12) != 0)
    goto yes;
  return 0;
yes:;
  g_i32 = 1;
  return 1;
}
static const uint64_t series_96402693_inputs[] = {
    0x5e01c547e978996b, 159, 2, 2, 0,
    0xca009717f87d8898, 185, -128, 3, 3,
    0xca009717f87d8898, 122, 3, 1, 4,
    0xca009717f87d8898, 4, 4, 4, 0,
    0xca009717f87d8898, 50, 3, 0, 2,
    0xca009717f87d8898, 238, 0, 6, 256,
    0xca009717f87d8898, 190, 2, 5, 256,
    0xca009717f87d8898, 106, 2, 1, 1,
    0x5e01c547e978996b, 47, 2, 3, 1,
    0xca009717f87d8898, 239, 3, 5, 6,
    0xca009717f87d8898, 135, 5, 6, 5,
    0xca009717f87d8898, 194, -128, 1, 6,
};
static const uint64_t series_96402693_palette[] = {0x7fffffff, 0x53e13810, 0x7fffffff, 0x783e580f, -3, 0x80000000, 0xb2e6c460, 0x80000000};
static const struct Array series_96402693_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch either_mask.
NOINLINE int32_t series_97369136(uint16_t x, int64_t y, uint16_t z) {
  if ((x & 3) != 0)
    goto yes;
  if ((z & y) == 0)
    goto yes;
  return 0;
yes:;
  g_i32 = 1;
  return 1;
}
static const uint64_t series_97369136_inputs[] = {
    0xca009717f87d8898, 8, 256, 256, 2,
    0xba0ec157444253d1, 130, 4, 1, 3,
    0xca009717f87d8898, 55, 3, 3, 0,
    0, 148, -128, 256, -128,
    0xca009717f87d8898, 81, 1, 1, 5,
    0xca009717f87d8898, 180, 0, 4, 1,
    0xca009717f87d8898, 87, 6, 1, 1,
    0xca009717f87d8898, 188, 256, -128, 5,
    0xca009717f87d8898, 234, 3, 5, 256,
    0xca009717f87d8898, 95, 3, 6, 1,
    0xca009717f87d8898, 37, 256, 6, 256,
    0xca009717f87d8898, 179, 5, 5, 256,
};
static const uint64_t series_97369136_palette[] = {0x7ffffffe, 3, 0x7ffffffffffffffe, 0x7fffffffffffffff, 5, 6, 9, -4};
static const struct Array series_97369136_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch factor_shared_by_terms.
NOINLINE int32_t series_25312930(int32_t x, int32_t y, int32_t z, int32_t w) {
  int32_t a = x * 3;
  int32_t t = x * z;
  int32_t b = t;
  int32_t c = x * w * y;
  int32_t s = a + w;
  s += b;
  int32_t t2 = s - c;
  s = t2;
  return s ^ a;
}
static const uint64_t series_25312930_inputs[] = {
    -575, 0, 9, 9, 7, 8,
    8, 0, -1, 0, 8, 0,
    118, 0, 8, 1, 9, -2,
    0x47ac1c93, 0, 0, 0xffffffffb853e370, 7, 0x47ac1c93,
    58, 0, -4, 1, -3, -10,
    7, 0, 2, 3, 5, 3,
    60, 0, 12, 10, -1, 0,
    57, 0, 8, 0, 0, 9,
    29, 0, 10, 4, 9, 3,
    -16, 0, 2, 3, 2, 4,
    15, 0, 1, 1, 9, -2,
    8, 0, 0, 0xffffffff80000000, 0, 8,
};
#endif

#if defined ALL
// From the sketch factor_shared_by_terms.
NOINLINE uint32_t series_42391425(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
  uint32_t t = x * x;
  uint32_t a = t;
  uint32_t b = w * z;
  uint32_t t2 = -x;
  uint32_t t3 = t2 * 5;
  uint32_t c = t3;
  uint32_t t4 = a + w;
  uint32_t s = t4;
  s -= b;
  s -= c;
  return s;
}
static const uint64_t series_42391425_inputs[] = {
    0xffffff6e, 0, 5, 0xffffffe4, 29, 7,
    0x3d3a9b70, 0, 0xffffffff, 7, 0x7fffffff, 0x9e9d4dba,
    0, 0, 0, 5, 6, 0,
    1047, 0, 30, 1, 0, 0xfffffffd,
    0x8abdd000, 0, 0xef79bc60, 25, 6, 96,
    20062, 0, 0xffffffe3, 5, 24, 0xfffffcb6,
    0xfffffffb, 0, 0, 5, 6, 1,
    924, 0, 28, 0, 1, 0x7fffffff,
    0xfffffd58, 0, 1, 0x7fffffff, 8, 98,
    0x71d1fda4, 0, 0xffffffff, 97, 0x8e2e0259, 1,
    0x9a3234e7, 0, 0xffffff9f, 1, 0x9a32120c, 0xffffffff,
    0xfffffd0e, 0, 30, 30, 0xffffffff, 0xfffffc7a,
};
#endif

#if defined ALL
// From the sketch factor_shared_by_terms.
NOINLINE uint64_t series_72796440(uint64_t x, uint64_t y, uint64_t z, uint64_t w) {
  uint64_t a = x * 3;
  uint64_t b = -x * z;
  uint64_t c = -x * 5;
  uint64_t s = y + w;
  s -= b;
  s += c;
  return s;
}
static const uint64_t series_72796440_inputs[] = {
    0xf9331e7433e51645, 0, 33, 1, 0xaa75e9a66e2dbae0, 9,
    0, 0, 0, 0x8000000000000001, 10, 0x7fffffffffffffff,
    7, 0, 0x8000000000000000, 3, 7, 4,
    6, 0, -1, 7, 5, -1,
    -1, 0, 32, -1, 8, -96,
    0x8308071ab4fc4f9a, 0, -6, 0x7fffffffffffffff, 0xff7ea97b8c809d6c, 5,
    1, 0, 1, 1, 5, 0,
    0x7fffffffffffffdd, 0, 7, 8, -1, 0x7fffffffffffffff,
    0xb4c75665400f072f, 0, 2, 0xe2dc0f4df70453ea, 1, 0xd1eb4717490ab34d,
    -12, 0, -19, 5, 6, 2,
    -6, 0, 1, 3, -15, 11,
    1, 0, 3, 2, -2, 20,
};
#endif

#if defined ALL
// From the sketch flag_tested_twice.
NOINLINE int32_t series_72900559(bool p, bool q, int32_t x) {
  bool a = p | (x > 1);
  bool b = p > q;
  return a | b | (x < 3);
}
static const uint64_t series_72900559_inputs[] = {
    1, 0, 1, 1, 1,
    1, 0, 1, 0, 3,
    1, 0, 0, 1, 0,
    1, 0, 1, 1, 2,
    1, 0, 0, 0, 3,
    1, 0, 0, 1, 3,
    1, 0, 1, 1, 3,
    1, 0, 1, 0, 0,
    1, 0, 0, 1, 1,
    1, 0, 1, 0, 2,
    1, 0, 1, 0, 1,
    1, 0, 1, 1, 0,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_25838117(int32_t x, int32_t n) {
  int32_t m = n & -4;
  bool a = x >= 0;
  int32_t t = x <= m;
  bool b = t;
  int32_t t2 = 0;
  if (b) {
    t2 = a != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t series_25838117_inputs[] = {
    0, 0, -2, 1,
    1, 0, 0, 255,
    0, 0, -1, -4,
    0, 0, 3, 0,
    0, 0, -3, -1,
    1, 0, 2, 128,
    0, 0, 1, 1,
    0, 0, 0xffffffff80000000, -4,
    0, 0, 0x7fffffff, 128,
    0, 0, -1, 2,
    0, 0, 2, -4,
    0, 0, -3, 128,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_28847658(int32_t x, int32_t n) {
  int32_t m = n & 127;
  bool a = x >= 0;
  int32_t t = x <= m;
  bool b = t;
  int32_t t2 = 0;
  if (b) {
    t2 = a != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t series_28847658_inputs[] = {
    0, 0, 0xffffffff80000000, 3,
    0, 0, 3, 128,
    1, 0, 1, -4,
    1, 0, 2, -1,
    0, 0, -200, 0,
    1, 0, 0, 3,
    0, 0, -3, -4,
    1, 0, 2, 3,
    0, 0, 5, 4,
    0, 0, 0x7fffffff, -4,
    1, 0, 3, 255,
    1, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_33176755(int32_t x, int32_t n) {
  int32_t m = n;
  bool a = x >= 0;
  int32_t t = x <= m;
  bool b = t;
  int32_t t2 = 0;
  if (b) {
    t2 = a != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t series_33176755_inputs[] = {
    0, 0, -2, 1,
    0, 0, 3, 0,
    1, 0, 0, 255,
    0, 0, -1, -4,
    0, 0, -3, -1,
    1, 0, 2, 128,
    1, 0, 1, 1,
    0, 0, 0xffffffff80000000, -4,
    0, 0, 3, 2,
    0, 0, -3, -4,
    0, 0, 0x7fffffff, 128,
    0, 0, 2, -4,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_33343676(int64_t x, int64_t n) {
  int64_t m = (uint8_t)n;
  bool a = x >= 0;
  bool b = m > x;
  return (!a) | !n;
}
static const uint64_t series_33343676_inputs[] = {
    1, 0, 2, 0,
    1, 0, 0x8000000000000000, -1,
    0, 0, 1, 2,
    0, 0, 3, 1,
    0, 0, 3, 3,
    1, 0, -2, -4,
    1, 0, -1, 128,
    1, 0, -200, 0,
    0, 0, 0x7fffffffffffffff, -1,
    0, 0, 3, 255,
    1, 0, -3, 255,
    0, 0, 4, 3,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_49063433(int32_t x, int32_t n) {
  int32_t m = n & 127;
  bool a = x >= 1;
  int32_t t = x <= m;
  bool b = t;
  int32_t t2 = 0;
  if (b) {
    t2 = a != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t series_49063433_inputs[] = {
    0, 0, 0xffffffff80000000, 3,
    0, 0, 3, 128,
    1, 0, 1, -4,
    1, 0, 2, -1,
    0, 0, -200, 0,
    0, 0, 0, 3,
    0, 0, -3, -4,
    1, 0, 2, 3,
    0, 0, 5, 4,
    0, 0, 0x7fffffff, -4,
    1, 0, 3, 255,
    1, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_79501200(uint32_t x, uint32_t n) {
  uint32_t m = (uint8_t)n;
  bool a = x >= 0;
  bool b = x <= m;
  return (!a) | !b;
}
static const uint64_t series_79501200_inputs[] = {
    0, 0, 5, -4,
    1, 0, 1, 0,
    0, 0, 0, 3,
    1, 0, 4, 1,
    1, 0, -3, 4,
    0, 0, 0, -1,
    1, 0, 0xffffffff, 4,
    0, 0, 4, 128,
    0, 0, 1, 1,
    0, 0, 2, 4,
    0, 0, 4, -4,
    0, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_9073752(int32_t x, int32_t n) {
  int32_t m = n & 127;
  bool a = x >= -2;
  int32_t t = x <= m;
  bool b = t;
  int32_t t2 = 0;
  if (b) {
    t2 = a != 0;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t series_9073752_inputs[] = {
    0, 0, 0xffffffff80000000, 3,
    0, 0, 3, 128,
    1, 0, 1, -4,
    1, 0, 2, -1,
    0, 0, -3, -4,
    1, 0, -2, -4,
    1, 0, 2, 3,
    0, 0, -200, 0,
    0, 0, 5, 4,
    1, 0, 0, 3,
    0, 0, 0x7fffffff, -4,
    1, 0, 3, 255,
};
#endif

#if defined ALL
// From the sketch index_within_variable_bound.
NOINLINE int32_t series_9888596(int32_t x, int32_t n) {
  int32_t m = (int8_t)n;
  bool a = x >= 0;
  bool b = x <= m;
  return (!a) | !b;
}
static const uint64_t series_9888596_inputs[] = {
    1, 0, 5, -4,
    1, 0, -3, 4,
    0, 0, 1, 1,
    1, 0, 4, 0,
    1, 0, 0xffffffff80000000, -1,
    1, 0, 0xffffffff80000000, 3,
    0, 0, 0, 4,
    1, 0, -1, 2,
    1, 0, -3, 128,
    0, 0, 2, 4,
    1, 0, 0x7fffffff, 4,
    1, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch inner_test_is_guarded.
NOINLINE int32_t series_17149923(int64_t x, int64_t y) {
  int64_t *p = (y & 3) ? a4_i64 : (int64_t *)0;
  if (y & 1) {
    int64_t u = 4;
    g_i64 = x;
    if (y & u) {
      a4_i64[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_17149923_inputs[] = {
    0x3c0ba7131fb046c4, 123, 0x8000000000000000, 3,
    0xa32efdb484a4409b, 26, 0, 2,
    0xe43b90a7dbbb5413, 36, 0x98228fe93738daf2, 1,
    0xafc321176d905afb, 65, 0x8363e9d0fe797920, 0,
    0x8ab90f4e706772e, 228, 6, 1,
    0xd557cec9fde0d59f, 105, 1, 3,
    0x4f59cec80c26b822, 92, 0, 3,
    0x847b62141508196, 195, 0x7fffffffffffffff, 3,
    0xbc1623bf23b38386, 103, 0x7fffffffffffffff, 2,
    0xc9f11c529e10871b, 53, 0xf81216d3a3afdf0c, 3,
    0x7c08ae64c44f2b6, 182, 6, 3,
    0x4f59cec80c26b822, 188, 0, 1,
};
static const uint64_t series_17149923_palette[] = {5, 0, 4, 0x1b850bd0b436d59, 0x7ffffffffffffffe, 6, 0x7c9c162f018686df, -2};
static const struct Array series_17149923_arrays[] = {{a4_i64, 4, I64, 'a'}, {&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch inner_test_is_guarded.
NOINLINE int32_t series_25313260(uint64_t x, uint64_t y) {
  uint64_t *p = (y & 3) ? a4_u64 : (uint64_t *)0;
  if (y & 1) {
    uint64_t u = x / y;
    if (y & 2) {
      a4_u64[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_25313260_inputs[] = {
    0xf707047c39acfd8d, 204, 6, 3,
    0x7e5c8f24052f3e59, 55, 3, 1,
    0xba319f91d8a0b125, 207, 4, 0,
    0x7da9717dc176988e, 200, -1, 1,
    0x110814b7d4584f07, 193, 8, 2,
    0x94012e2ff0fb10f2, 227, 0, 1,
    0x997ccee54bee1293, 52, 0x8000000000000000, 1,
    0x6fc6329edd587d7f, 218, -2, 1,
    0x6c3247d3eded6366, 107, 4, 3,
    0x18f85dcf00000000, 170, 4, 1,
    0xb8a10c9c31f0bbbd, 134, 8, 3,
    0x5712cce5b340c340, 171, 3, 2,
};
static const uint64_t series_25313260_palette[] = {0xffffffff, 9, 3, 0x7fffffffffffffff, 0x8000000000000000, 2, 1, 0x7fffffffffffffff};
static const struct Array series_25313260_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inner_test_is_guarded.
NOINLINE int32_t series_40839894(int32_t x, int32_t y) {
  int32_t *p = (y & 3) ? a4_i32 : (int32_t *)0;
  if (y & 0) {
    int32_t u = 4;
    if (y & 2) {
      a4_i32[1] = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_40839894_inputs[] = {
    0x45e0fecd87a29f3c, 12, 0x7ffffffe, 2,
    0xd1798adff74b7e65, 40, 0, 1,
    0xb52546cbaa6de8de, 163, 0, 0,
    0x1a455371a919bde6, 106, -1, 3,
    0x54d5af7bbf6e3ff9, 201, 5, 0,
    0xb958c230f36978e, 59, -2, 3,
    0x9668ae950750cf07, 225, 3, 0,
    0x30356a8f502c423a, 185, 2, 3,
    0x865d4c98f0932d1c, 23, 0xffffffff80000000, 2,
    0x2b9497aff6b9acd0, 187, -2, 3,
    0x238ed9f53304eedc, 13, 0x7ffffffe, 1,
    0, 80, 1, 3,
};
static const uint64_t series_40839894_palette[] = {-171, 4, 1, 3, -170, 0, 2, 0x80000000};
static const struct Array series_40839894_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch last_test_is_the_value.
NOINLINE int32_t series_38221287(uint32_t x, uint32_t y) {
  int32_t r = 2;
  int32_t t = x != 3;
  if (t) {
    bool b = x == 2;
    r = b;
  }
  return r;
}
static const uint64_t series_38221287_inputs[] = {
    0, 0, 4, 1,
    1, 0, 2, 5,
    2, 0, 3, 0xfffffffe,
    0, 0, 0, 0xffffffff,
    0, 0, 1, 0xfffffff9,
    0, 0, 6, 7,
    0, 0, 6, 0xffffffff,
    0, 0, 8, 6,
    0, 0, 7, 0x8aa4ab08,
    0, 0, 8, 0,
    0, 0, 9, 0xffffffff,
    0, 0, 8, 3,
};
#endif

#if defined ALL
// From the sketch last_test_is_the_value.
NOINLINE int32_t series_90398429(uint8_t x, uint8_t y) {
  int32_t r = 1;
  if (x != 3 && x != 8) {
    bool b = x != 7;
    r = b;
  }
  return r;
}
static const uint64_t series_90398429_inputs[] = {
    0, 0, 7, 56,
    1, 0, 0, 169,
    1, 0, 8, 0,
    1, 0, 2, 254,
    1, 0, 3, 3,
    1, 0, 9, 6,
    1, 0, 6, 19,
    1, 0, 4, 7,
    0, 0, 7, 8,
    1, 0, 3, 0,
    0, 0, 7, 32,
    1, 0, 6, 1,
};
#endif

#if defined ALL
// From the sketch members_far_below.
NOINLINE int32_t series_55241705(int32_t x) {
  return (x == INT32_MIN) | (x == -0x7ffffffb) | (x == 0x40000008) | (x == 0x4000000f) | (x == 0x4000001a);
}
static const uint64_t series_55241705_inputs[] = {
    0, 0, 0x4000000d,
    1, 0, 0xffffffff80000005,
    0, 0, 0x4000001c,
    1, 0, 0x4000000f,
    0, 0, 0xffffffff80000010,
    1, 0, 0x40000008,
    0, 0, 0xffffffff80000001,
    0, 0, 0x4000001b,
    0, 0, 0x40000010,
    0, 0, 0x4000000e,
    0, 0, 0xffffffff80000006,
    0, 0, 0x40000009,
};
#endif

#if defined ALL
// From the sketch members_far_below.
NOINLINE int32_t series_6415596(int32_t x) {
  return (x == -0x40000009) | (x == -0x3ffffffe) | (x == 0x7fffffe1) | (x == 0x7fffffe8) | (x == 0x7ffffff3);
}
static const uint64_t series_6415596_inputs[] = {
    0, 0, 0x7ffffff0,
    1, 0, 0xffffffffc0000002,
    1, 0, 0x7ffffff3,
    0, 0, 0xffffffffbffffffb,
    1, 0, 0x7fffffe8,
    0, 0, 0xffffffffc0000006,
    0, 0, 0x7fffffe5,
    0, 0, 0xffffffffc0000003,
    0, 0, 0x7ffffff4,
    0, 0, 0xffffffffbffffff8,
    0, 0, 0xffffffffc0000001,
    0, 0, 0xffffffffbffffff9,
};
#endif

#if defined ALL
// From the sketch narrow_term_and_negation.
NOINLINE uint64_t series_20541288(uint32_t x, uint64_t y, uint64_t z) {
  uint32_t n = ~x;
  uint64_t s = y + n;
  uint64_t t = s + z;
  s = t;
  s += x;
  return s;
}
static const uint64_t series_20541288_inputs[] = {
    -1, 0, 0xa9b05fff, 1, 0xfffffffeffffffff,
    1, 0, 1, 0x100000000, 0xfffffffe00000002,
    0xfffffffd, 0, 0xfffffffe, 0xffffffff00000000, 0xfffffffe,
    0x100000008, 0, 0xffffffff, 0, 9,
    -4, 0, 0x7fffffff, -2, 0xfffffffeffffffff,
    0xfffffffe, 0, 0, 0xffffffff00000000, 0xffffffff,
    0xfffffffe, 0, 0xffffffff, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 5, 0xffffffff00000001, 0,
    0x200000000, 0, 2, 2, 0xffffffff,
    0x200000001, 0, 0x86a0cacc, 0xffffffff, 3,
    -1, 0, 0, 0xfffffffeffffffff, 1,
    0x1ffffffff, 0, 0xffffffff, -1, 0x100000001,
};
#endif

#if defined ALL
// From the sketch narrow_term_and_negation.
NOINLINE uint64_t series_5345626(uint16_t x, uint64_t y, uint64_t z) {
  uint16_t n = -x;
  uint64_t s = y + n;
  s += z;
  uint64_t t = s + x;
  s = t;
  return s;
}
static const uint64_t series_5345626_inputs[] = {
    0x35163cf5a89abdcb, 0, 65533, 0xb5163cf5a899bdcb, 0x8000000000000000,
    1, 0, 0, 0, 1,
    0xb5163cf5a89abdd3, 0, 11876, 9, 0xb5163cf5a899bdca,
    32766, 0, 32767, 0x8000000000000000, 0x7fffffffffff7ffe,
    0x800000000000fffe, 0, 32768, 0x7fffffffffffffff, -1,
    82488, 0, 48586, 16952, 0,
    0x6a2c79eb51347b94, 0, 1, 0xb5163cf5a899bdca, 0xb5163cf5a899bdca,
    0x6a2c79eb51347b96, 0, 65535, 0xb5163cf5a899bdcb, 0xb5163cf5a899bdcb,
    2, 0, 0, 1, 1,
    0xcae9c30a57674234, 0, 537, 0x7fffffffffffffff, 0x4ae9c30a57664235,
    0, 0, 1, 0x4ae9c30a57664236, 0xb5163cf5a898bdca,
    48582, 0, 48585, -16953, -1,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE int32_t series_55721305(int32_t x, int32_t y, int32_t z) {
  int32_t a = -x;
  int32_t t = -y;
  int32_t t2 = a * t;
  int32_t p = t2;
  p *= z;
  return p * -1;
}
static const uint64_t series_55721305_inputs[] = {
    0x7739f6f2, 0, 0x3b9cfb79, -1, 2,
    0, 0, 6, 7, 0,
    -60, 0, -2, 10, -3,
    1, 0, -1, -1, -1,
    0, 0, 0, 0xffffffff8000000b, 0xfffffffff90cec6c,
    0xfffffffffffc3a31, 0, 1729, 13, 11,
    16, 0, 1, -2, 8,
    0, 0, -1, 0, -1,
    -1200, 0, -15, -10, 8,
    -2, 0, -2, -1, 1,
    0, 0, 0, 0x7fffffff, 0xffffffff80000000,
    -44, 0, 2, 2, 11,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE uint32_t series_9926984(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = -x;
  uint32_t p = a * x;
  p *= -z;
  return p * -3;
}
static const uint64_t series_9926984_inputs[] = {
    0, 0, 0xfffffffe, 0x80000000, 0x80000000,
    0x8917c4d4, 0, 0x879b633b, 0xffffffff, 4,
    3, 0, 1, 0xfffffffd, 0xffffffff,
    294, 0, 7, 1, 0xfffffffe,
    0, 0, 0, 0x334e4790, 0,
    9, 0, 0xffffffff, 8, 0xfffffffd,
    0xfffffffd, 0, 1, 0xfffffffd, 1,
    0xfffffde4, 0, 6, 6, 5,
    0, 0, 0x80000000, 0xffffffff, 0x80000000,
    0x80000000, 0, 0xe9822349, 0xadea30c8, 0x80000000,
    0x80000003, 0, 1, 0xfffffffe, 0x7fffffff,
    0, 0, 0, 2, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch negated_truth_in_chain.
NOINLINE int32_t series_13213323(uint64_t x, bool p) {
  bool a = x;
  bool b = x != 0;
  bool n = a ^ 1;
  return n | p | b;
}
static const uint64_t series_13213323_inputs[] = {
    1, 0, 1, 1,
    1, 0, 0, 0,
    1, 0, 2, 0,
    1, 0, -1, 1,
    1, 0, 3, 0,
    1, 0, 2, 1,
    1, 0, 6, 1,
    1, 0, 1, 0,
    1, 0, 256, 1,
    1, 0, 256, 0,
    1, 0, -1, 0,
    1, 0, 4, 1,
};
#endif

#if defined ALL
// From the sketch negated_truth_in_chain.
NOINLINE int32_t series_71135294(uint64_t x, bool p) {
  uint8_t a = x == 2;
  int32_t t = x != 3;
  uint8_t b = t;
  int32_t t2 = a < p;
  uint8_t n = t2;
  int32_t t3 = n & p & b;
  return t3;
}
static const uint64_t series_71135294_inputs[] = {
    1, 0, -1, 1,
    0, 0, 3, 0,
    0, 0, 2, 1,
    0, 0, 1, 0,
    1, 0, 0, 1,
    0, 0, 4, 0,
    0, 0, 2, 0,
    1, 0, 256, 1,
    0, 0, 6, 0,
    0, 0, 3, 1,
    1, 0, 5, 1,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch negated_truth_in_chain.
NOINLINE int32_t series_89798660(uint8_t x, bool p) {
  bool a = x == 2;
  bool b = x > 0;
  bool n = !a;
  return n | p | !p;
}
static const uint64_t series_89798660_inputs[] = {
    1, 0, 0, 1,
    1, 0, 2, 0,
    1, 0, 1, 0,
    1, 0, 5, 0,
    1, 0, -1, 1,
    1, 0, 3, 1,
    1, 0, 6, 0,
    1, 0, 4, 1,
    1, 0, 2, 1,
    1, 0, -1, 0,
    1, 0, 5, 1,
    1, 0, 256, 0,
};
#endif

#if defined ALL
// From the sketch nested_comparisons.
NOINLINE int32_t series_12452267(int16_t x, int16_t y, int16_t z) {
  int32_t r = 3;
  if (x < 1) {
    r = 3;
    if (z > y) {
      g_i32 = 1;
      r = 8;
    }
  }
  return r;
}
static const uint64_t series_12452267_inputs[] = {
    0xca009717f87d8971, 146, 0, 0, 2,
    0x7e749ad9344108d6, 14, -1, 2, -1,
    0x35ff68e8078277e4, 139, 2, 2, -1,
    0xca009717f87d8971, 174, 0, -1, 1,
    0xa1fe3ab8168766f2, 229, 1, 0, 0,
    0xca009717f87d8971, 87, 0, 1, 2,
    0xca009717f87d88d6, 123, 0, -1, -1,
    0xca009717f87d8971, 6, -1, -1, 2,
    0xc6ec636ccfa1a3e9, 6, 0, 2, 1,
    0xa1fe3ab8168766f2, 111, 2, 1, 0,
    0xca009717f87d88d6, 105, 2, 0, 1,
    0xca009717f87d88d6, 41, 2, 2, 2,
};
static const uint64_t series_12452267_palette[] = {2, -1, -32767, 6, 2, -3, 0, -8};
static const struct Array series_12452267_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch nested_comparisons.
NOINLINE int32_t series_28462097(uint16_t x, uint16_t y, uint16_t z) {
  int32_t r = 3;
  int32_t t = x >= 1;
  if (t) {
    r = 4;
    if (x >= 2) {
      g_i32 = 1;
      r = 8;
    }
  }
  return r;
}
static const uint64_t series_28462097_inputs[] = {
    0xca009717f87d8971, 79, -1, 2, 0,
    0x4b8bfc3ec43c805d, 127, 0, -1, 1,
    0xe405e6efb4e75536, 214, 1, 2, 0,
    0xca009717f87d8971, 32, 2, 0, 1,
    0x5e01c547e97899e7, 159, 1, 2, -1,
    124, 185, 1, 2, 0,
    0xcd1761658ffb77e4, 121, 0, 1, 2,
    0xca009717f87d8971, 144, -1, 2, 0,
    0xac11b4cf1eb5fe8b, 166, 0, 0, 2,
    0xca009717f87d88d6, 194, 0, 2, 0,
    0xca009717f87d8971, 216, -1, -1, 2,
    0xe60c087f16d32913, 42, 1, -1, -1,
};
static const uint64_t series_28462097_palette[] = {1, 32767, 65535, 4, 32768, 65535, 3, 0x7fffffff};
static const struct Array series_28462097_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch one_bit_fields_in_chain.
struct series_44888864_Rec {
  uint32_t a : 1;
  uint32_t b : 1;
};
struct series_44888864_Rec series_44888864_g;
static NOINLINE int32_t series_44888864_test(int32_t x) {
  int32_t a = series_44888864_g.a;
  int32_t b = series_44888864_g.b;
  return (a != 0) & (x > 1) & (b != 1);
}
NOINLINE int32_t series_44888864_entry(int32_t x, int32_t y, int32_t z) {
  series_44888864_g.a = y;
  series_44888864_g.b = z;
  return series_44888864_test(x);
}
NOINLINE int32_t series_44888864(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = series_44888864_entry(x, y, z);
  series_44888864_g = (struct series_44888864_Rec){0};
  return outcome;
}
static const uint64_t series_44888864_inputs[] = {
    1, 0, 2, 3, 2,
    0, 0, 0, 0, 3,
    0, 0, 1, 1, 0,
    0, 0, 3, 3, 1,
    0, 0, 0, 2, 0,
    0, 0, 3, 0, 3,
    0, 0, 2, 0, 3,
    0, 0, 0, 3, 1,
    0, 0, 1, 3, 0,
    0, 0, 3, 3, 3,
    1, 0, 2, 3, 0,
    0, 0, 2, 3, 3,
};
#endif

#if defined ALL
// From the sketch one_bit_fields_in_chain.
struct series_59354937_Rec {
  uint32_t a : 1;
  int32_t b : 1;
};
struct series_59354937_Rec series_59354937_g;
static NOINLINE int32_t series_59354937_test(int32_t x) {
  int32_t a = series_59354937_g.a;
  int32_t b = series_59354937_g.b;
  return (a != 0) | (x > 1) | (b != 0);
}
NOINLINE int32_t series_59354937_entry(int32_t x, int32_t y, int32_t z) {
  series_59354937_g.a = y;
  series_59354937_g.b = z;
  return series_59354937_test(x);
}
NOINLINE int32_t series_59354937(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = series_59354937_entry(x, y, z);
  series_59354937_g = (struct series_59354937_Rec){0};
  return outcome;
}
static const uint64_t series_59354937_inputs[] = {
    1, 0, 1, 3, 2,
    1, 0, 2, 0, 3,
    0, 0, 0, 2, 0,
    1, 0, 3, 1, 2,
    1, 0, 2, 1, 1,
    1, 0, 0, 3, 3,
    1, 0, 3, 0, 0,
    1, 0, 2, 0, 0,
    0, 0, 0, 0, 2,
    1, 0, 1, 3, 0,
    1, 0, 0, 3, 0,
    1, 0, 2, 2, 1,
};
#endif

#if defined ALL
// From the sketch one_bit_fields_in_chain.
struct series_85964186_Rec {
  int32_t a : 1;
  uint32_t b : 1;
};
struct series_85964186_Rec series_85964186_g;
static NOINLINE int32_t series_85964186_test(int32_t x) {
  int32_t a = series_85964186_g.a;
  int32_t b = series_85964186_g.b;
  return a < 0 && x > 1 && b == -1;
}
NOINLINE int32_t series_85964186_entry(int32_t x, int32_t y, int32_t z) {
  series_85964186_g.a = y;
  series_85964186_g.b = z;
  return series_85964186_test(x);
}
NOINLINE int32_t series_85964186(int32_t x, int32_t y, int32_t z) {
  int32_t outcome = series_85964186_entry(x, y, z);
  series_85964186_g = (struct series_85964186_Rec){0};
  return outcome;
}
static const uint64_t series_85964186_inputs[] = {
    0, 0, 3, 3, 3,
    0, 0, 1, 2, 0,
    0, 0, 2, 3, 0,
    0, 0, 1, 1, 2,
    0, 0, 0, 3, 0,
    0, 0, 0, 0, 1,
    0, 0, 3, 3, 1,
    0, 0, 1, 3, 0,
    0, 0, 3, 1, 2,
    0, 0, 3, 2, 2,
    0, 0, 0, 2, 3,
    0, 0, 3, 2, 1,
};
#endif

#if defined ALL
// From the sketch overflow_between_tests.
NOINLINE int32_t series_17503814(int32_t x, int32_t y) {
  if (x != 0x7fffffff) {
    int32_t u = x + 1;
    if (u < 0 && x != 0x7ffffffe) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_17503814_inputs[] = {
    0xca009717f87d8898, 110, 0xffffffff80000000, 0,
    0x7b6b55e17c0335e8, 120, 4, 3,
    0x9e14a846f929a88b, 10, 0, 0x7ffffffd,
    0, 100, 1, 1,
    0x40b49dc1fba3ebf7, 150, -1, 0x7ffffffe,
    0xa82da7eae73b62c7, 37, 0x7fffffff, 0x7fffffff,
    0xf202f377da73aa5d, 106, 0x7ffffffe, 0x7ffffffe,
    0xca009717f87d8898, 116, 0xffffffff80000001, -2,
    0x4b8bfc3ec43c8000, 224, 2, 0xffffffff80000002,
    0xec3d67a63769d5a, 114, 5, 0xffffffff80000001,
    0, 65, 0, 0x7fffffff,
    0xd608da678f5aff17, 82, 4, 0xffffffff80000000,
};
static const uint64_t series_17503814_palette[] = {6, 0xe9d3f53f, 0x80000000, 0x7fffffff, 0xffffffff80000004, 32768, 2, 32768};
static const struct Array series_17503814_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch repeated_extreme.
NOINLINE int32_t series_46538693(int32_t x, int32_t y, int32_t z) {
  int32_t t = x > y;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = y;
  }
  int32_t s = t2;
  s = s > 9 ? s : 9;
  s = s > x ? s : x;
  return s;
}
static const uint64_t series_46538693_inputs[] = {
    9, 0, 0xffffffff80000001, 0xffffffff80000001, 1,
    90, 0, 90, 0, 4607,
    0x7fffffff, 0, 9, 0x7fffffff, 4,
    9, 0, -90, -1, 9,
    9, 0, 0, 0xffffffff80000001, 7,
    9, 0, -89, 1, 0x7fffffff,
    9, 0, 9, 8, 4608,
    9, 0, -4608, 0xffffffff80000001, 0x7ffffffe,
    10, 0, 9, 10, 4608,
    89, 0, 0, 89, 2,
    90, 0, 90, 0xffffffff80000000, 89,
    9, 0, 8, 8, 4608,
};
#endif

#if defined ALL
// From the sketch repeated_extreme.
NOINLINE uint32_t series_84460415(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x < y;
  uint32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = y;
  }
  uint32_t s = t2;
  s = s < 9 ? s : 9;
  s = s < 20 ? s : 20;
  return s;
}
static const uint64_t series_84460415_inputs[] = {
    9, 0, 0xffffffff, 10, 0x7fffffff,
    0, 0, 0, 1, 0xe08aa879,
    1, 0, 1, 0x80100002, 2,
    4, 0, 4, 0xffffffff, 20,
    9, 0, 0xfffffffe, 0xfffffffe, 7,
    9, 0, 19, 9, 0,
    9, 0, 0xfffffff7, 0x7fffffff, 0xffffffec,
    9, 0, 0x80000000, 0xfffffff7, 1,
    0, 0, 1, 0, 0,
    9, 0, 0xffffffff, 0xfff00001, 0,
    9, 0, 0xffffffff, 0xffffffff, 0,
    6, 0, 0x7fffffff, 6, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch repeated_operand.
NOINLINE uint8_t series_15144119(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t s = x ^ y;
  s ^= x;
  s ^= x;
  s ^= z;
  return s;
}
static const uint64_t series_15144119_inputs[] = {
    3, 0, 2, 0, 1,
    254, 0, 127, 128, 1,
    1, 0, 0, 1, 0,
    0, 0, 1, 255, 254,
    240, 0, 254, 6, 8,
    130, 0, 2, 127, 255,
    224, 0, 0, 225, 1,
    2, 0, 2, 9, 9,
    1, 0, 2, 2, 1,
    254, 0, 1, 254, 1,
    5, 0, 5, 1, 1,
    126, 0, 0, 1, 127,
};
#endif

#if defined ALL
// From the sketch repeated_operand.
NOINLINE int32_t series_33766797(int32_t x, int32_t y, int32_t z) {
  int32_t s = x + y;
  s += x;
  s += x;
  s += z;
  return s;
}
static const uint64_t series_33766797_inputs[] = {
    0x7fd06009, 0, 0xfffffffffff02001, 0xfe000, 0x7ff02006,
    0x3f7ffe, 0, 0xfe000, -1, 0xfdfff,
    0xffffffffffb09ffa, 0, 0xfffffffffff01fff, 0xfffffffffff01fff, 0xfffffffffff01ffe,
    0xfffffffff00dd3f9, 0, 4, 0x1fc002, 0xffffffffefee13eb,
    0xffffffffce3110ef, 0, 0, 0xfffffffffff02000, 0xffffffffce40f0ef,
    0xfffffffffff01ffd, 0, 0xfffffffffff01fff, 0xfe000, 0xfe000,
    0x7fffffff, 0, 0xfe000, 0xfe000, 0x7fc07fff,
    0xfffffffffff01fff, 0, 0xfffffffffff02000, 0xfe000, 0xfdfff,
    0x2589339f, 0, -1, 0x257953a3, 0xfdfff,
    0x7efff6, 0, 0xfdfff, 0xfdffe, 0x3f7ffb,
    0xffffffffff21bff7, 0, 0xffffffffffc07ffe, 0xfffffffffff01fff, 0xfffffffffff01ffe,
    0x1fc003, 0, 1, 0xfe000, 0xfe000,
};
#endif

#if defined ALL
// From the sketch second_of_two_shifted_bits.
NOINLINE int32_t series_61238988(uint32_t x, int32_t n, int32_t m) {
  uint32_t a = 1u << n;
  uint32_t b = 2u << m;
  if (x & a) {
    if (x & b) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_61238988_inputs[] = {
    0xca009717f87d8898, 112, 10, 1, 2,
    0x323e2d2487827787, 205, 11, 0, 1,
    0xf202f377da73aa5d, 211, 1, 2, 0,
    0x94012e2ff0fb10f2, 147, 3, 2, 1,
    0xca009717f87d8898, 67, 14, 2, 2,
    0xca009717f87d8898, 70, 15, 1, 2,
    0xca009717f87d8898, 9, 4, 2, 1,
    0xca009717f87d8898, 67, 6, 2, 0,
    0xac11b4cf1eb5fe2e, 94, 7, 2, 2,
    0xca009717f87d8898, 153, 11, 1, 2,
    0x94012e2ff0fb10f2, 149, 3, 2, 0,
    0xca009717f87d8879, 81, 1, 2, 1,
};
static const uint64_t series_61238988_palette[] = {0xbd81bee4, 7, 0xffffffff80000001, 5, 0x7fffffff, 0, 5, 0x6a77ff76};
static const struct Array series_61238988_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch second_of_two_shifted_bits.
NOINLINE int32_t series_79869942(uint64_t x, int32_t n, int32_t m) {
  uint64_t t = 1ull << n;
  uint64_t a = t;
  uint64_t b = 1ull << m;
  if (x & a) {
    if (x & b) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_79869942_inputs[] = {
    0xca009717f87d8898, 102, 14, 2, 2,
    0xca009717f87d8898, 51, 15, 0, 0,
    0x6bfed1d00f04ef0e, 213, 0, 1, 0,
    0, 35, 1, 0, 1,
    0xac11b4cf1eb5fe2e, 142, 8, 0, 1,
    0, 220, 8, 0, 0,
    0x5df9bc2198ba7148, 174, 2, 1, 2,
    0, 124, 4, 2, 1,
    0xca009717f87d8879, 43, 9, 1, 2,
    0xca009717f87d8898, 146, 5, 0, 2,
    0xca009717f87d8898, 211, 11, 1, 0,
    0xca009717f87d8898, 43, 14, 1, 2,
};
static const uint64_t series_79869942_palette[] = {0, 0xffffffff80000000, -3, 0xffffffff80000001, 5, 2, 1, 2};
static const struct Array series_79869942_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch set_of_bounded_value.
static NOINLINE int32_t series_1273811_test(int64_t y) {
  int64_t x = (y & 127) + 5;
  return x == 5 || x == 17 || x == 40 || x == 30;
}
NOINLINE uint64_t series_1273811(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_1273811_test(d + i);
  return r;
}
static const uint64_t series_1273811_inputs[] = {
    0x97b90ce17aed0930, 0, -1,
    27, 0, 60,
};
#endif

#if defined ALL
// From the sketch set_of_bounded_value.
static NOINLINE int32_t series_18103853_test(int64_t y) {
  int64_t x = (y & 63) + 5;
  return x == 5 || x == 17 || x == 40 || x == 30;
}
NOINLINE uint64_t series_18103853(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_18103853_test(d + i);
  return r;
}
static const uint64_t series_18103853_inputs[] = {
    0x97b90ce17aed0c09, 0, -1,
    0x646f26672a7a8eab, 0, 60,
};
#endif

#if defined ALL
// From the sketch set_of_ranges.
static NOINLINE int32_t series_57850552_test(uint32_t x) {
  return (x >= 1 && x <= 4) | ((((uint32_t)x - 8) & -17) == 1) | (x == 22) | (x == 51);
}
NOINLINE uint64_t series_57850552(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_57850552_test(d + i);
  return r;
}
static const uint64_t series_57850552_inputs[] = {
    0x604fbf4dc5c8bcde, 0, -4,
    0, 0, 64,
    0, 0, 128,
};
#endif

#if defined ALL
// From the sketch set_of_ranges.
static NOINLINE int32_t series_66791615_test(uint32_t x) {
  return (x >= 1 && x <= 4) | ((((uint32_t)x - 8) & -21) == 0) | (x == 22) | (x == 51);
}
NOINLINE uint64_t series_66791615(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_66791615_test(d + i);
  return r;
}
static const uint64_t series_66791615_inputs[] = {
    0xc2ed15cba55c03d8, 0, -4,
    0, 0, 64,
    0, 0, 128,
};
#endif

#if defined ALL
// From the sketch set_of_ranges.
static NOINLINE int32_t series_9520114_test(uint32_t x) {
  return (x >= 1 && x <= 4) | ((((uint32_t)x - 8) & -17) == 0) | (x == 22) | (x == 51);
}
NOINLINE uint64_t series_9520114(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_9520114_test(d + i);
  return r;
}
static const uint64_t series_9520114_inputs[] = {
    0xdd0f75f7e71cd402, 0, -4,
    0, 0, 64,
    0, 0, 128,
};
#endif

#if defined ALL
// From the sketch set_of_values.
static NOINLINE int32_t series_4767131_test(uint16_t x) {
  return (x == (uint16_t)0) | (x == 5) | (x == 19) | (x == 27) | (x == 64);
}
NOINLINE uint64_t series_4767131(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_4767131_test((uint16_t)0 + d + i);
  return r;
}
static const uint64_t series_4767131_inputs[] = {
    0x52b6abe52e9b988b, 0, -1,
    0x5f77dd11edb8a78b, 0, 64,
    0xca0473d8da4e6642, 0, 1,
    0xf82403af8bd2c9a1, 0, 0,
    0, 0, 128,
};
#endif

#if defined ALL
// From the sketch set_of_values.
static NOINLINE int32_t series_65530393_test(uint16_t x) {
  return (x == (uint16_t)0) | (x == 5) | (x == 19) | (x == 27) | (x == 63);
}
NOINLINE uint64_t series_65530393(int32_t d) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 72; i++)
    r = r * 3 + series_65530393_test((uint16_t)0 + d + i);
  return r;
}
static const uint64_t series_65530393_inputs[] = {
    0x52b6abe52e9b9e3d, 0, -1,
    0, 0, 64,
    0xca0473d8da4e9984, 0, 1,
    0xf82403af8bd2dab7, 0, 0,
    0, 0, 128,
};
#endif

#if defined ALL
// From the sketch set_with_distant_members.
NOINLINE int32_t series_43450170(int32_t x) {
  return (x == INT32_MIN) | (x == 12) | (x == 23) | (x >= 0x7ffffffd);
}
static const uint64_t series_43450170_inputs[] = {
    1, 0, 0x7ffffffe,
    1, 0, 0xffffffff80000000,
    0, 0, 0,
    1, 0, 12,
    1, 0, 23,
    1, 0, 0x7fffffff,
    0, 0, -1,
    0, 0, 0xffffffff80000001,
    0, 0, 0x7ffffffc,
    0, 0, 0xffffffff80000004,
    1, 0, 0x7ffffffd,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_17430649(int8_t x, int8_t y, int8_t z) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_17430649_inputs[] = {
    0, 0, 2, -1, -1,
    0, 0, -2, 2, 0,
    0, 0, 0, 0, 1,
    0, 0, 1, 1, -2,
    0, 0, -1, -2, -128,
    0, 0, -128, -1, 300,
    0, 0, -128, -128, -128,
    0, 0, 0, 2, 0,
    0, 0, 0, 300, -1,
    0, 0, -128, 300, 1,
    0, 0, -1, 300, 1,
    0, 0, -1, 1, 1,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_24634230(int8_t x, int64_t y, int8_t z) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_24634230_inputs[] = {
    0, 0, 300, -1, -2,
    0, 0, -1, 300, 0,
    1, 0, 0, -128, 300,
    0, 0, 1, 1, -1,
    0, 0, -2, -128, 1,
    0, 0, 2, 0, -128,
    0, 0, -128, -128, -2,
    0, 0, 2, 0, 0,
    0, 0, 300, 1, -1,
    0, 0, 0, 0, -2,
    0, 0, 0, -1, -128,
    0, 0, 1, 300, 2,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_35922499(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_35922499_inputs[] = {
    0, 0, 0, -1, 300,
    0, 0, -1, 1, 1,
    0, 0, 300, 0, 0,
    0, 0, 1, 1, -2,
    0, 0, 0, 300, -1,
    0, 0, -2, -2, 0,
    0, 0, 0, 2, 0,
    0, 0, -2, 2, 0,
    0, 0, 0, 300, 1,
    0, 0, -1, 300, 1,
    0, 0, -1, 0, 0,
    0, 0, -2, 0, -1,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_37041248(int8_t x, int16_t y, int8_t z) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_37041248_inputs[] = {
    0, 0, 2, -1, -1,
    0, 0, -2, 2, 0,
    0, 0, 0, 0, 1,
    0, 0, 1, 1, -2,
    0, 0, -1, -2, -128,
    0, 0, -128, -1, 300,
    0, 0, 0, 2, 0,
    0, 0, 0, 300, -1,
    0, 0, -128, 300, 1,
    0, 0, -1, 300, 1,
    0, 0, -1, 1, 1,
    0, 0, -1, 0, -128,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_38971247(int8_t x, int8_t y, int8_t z) {
  bool a = x >= 0;
  bool b = y >= 0;
  bool c = z < 0;
  return a & b & c;
}
static const uint64_t series_38971247_inputs[] = {
    0, 0, 1, 2, 300,
    0, 0, -2, -1, -2,
    0, 0, 300, -128, 1,
    0, 0, -128, 0, -128,
    0, 0, -1, -1, -1,
    0, 0, 0, 1, 300,
    0, 0, 0, 300, 0,
    0, 0, 300, -2, -128,
    1, 0, 2, 2, -2,
    0, 0, -1, -1, -2,
    0, 0, -128, -1, 300,
    0, 0, -1, 2, -128,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_3950974(int8_t x, int8_t y, int8_t z) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  bool c = z >= -1;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_3950974_inputs[] = {
    1, 0, 2, -1, -1,
    0, 0, -1, 0, -128,
    0, 0, 0, 2, 0,
    0, 0, 300, -128, -2,
    0, 0, -2, 1, 300,
    0, 0, -128, 300, 1,
    0, 0, 1, -2, -128,
    0, 0, -128, -1, 300,
    0, 0, 0, 300, -1,
    0, 0, -2, 2, 0,
    0, 0, -1, 300, 1,
    0, 0, -1, 1, 1,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_88202842(int8_t x, int8_t y, int8_t z) {
  int32_t t = x >= 1;
  bool a = t;
  bool b = y < 1;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_88202842_inputs[] = {
    1, 0, 300, 0, 0,
    0, 0, 0, 300, -1,
    0, 0, 1, 1, -2,
    0, 0, 2, -1, -1,
    0, 0, -128, 300, 1,
    0, 0, -2, 1, 300,
    0, 0, -1, -2, -128,
    0, 0, 0, 2, 0,
    0, 0, -128, -128, -128,
    0, 0, -2, 2, 0,
    0, 0, -1, 300, 1,
    0, 0, -1, 1, 1,
};
#endif

#if defined ALL
// From the sketch signs_of_several.
NOINLINE int32_t series_93984075(int8_t x, int8_t y, int8_t z) {
  int32_t t = x >= 2;
  bool a = t;
  bool b = y < 2;
  bool c = z >= 0;
  int32_t t2 = 0;
  if (a) {
    t2 = b != 0;
  } else {
    t2 = 0;
  }
  int32_t t3 = 0;
  if (t2) {
    t3 = c != 0;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t series_93984075_inputs[] = {
    1, 0, 300, 0, 0,
    0, 0, 0, 300, -1,
    0, 0, 300, -128, -2,
    0, 0, -1, 1, 1,
    0, 0, 1, -2, -128,
    0, 0, -2, 1, 300,
    0, 0, 2, -1, -1,
    0, 0, -128, 2, -128,
    0, 0, 0, 2, 0,
    0, 0, -2, 2, 0,
    0, 0, -128, 300, 1,
    0, 0, -1, 300, 1,
};
#endif

#if defined ALL
// From the sketch store_between_bit_tests.
NOINLINE int32_t series_51776166(uint32_t x, uint32_t y) {
  if (x & 1) {
    if (x & 4) {
      h_u32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_51776166_inputs[] = {
    0xca009717f87d8898, 133, 7, 6,
    0x94012e2ff0fb10f2, 111, 6, 0,
    0xca009717f87d8879, 69, 3, 3,
    0xf202f377da73aa5d, 8, 0, 0,
    0xca009717f87d8879, 5, 3, 4,
    0, 197, 4, 3,
    0xba007205ad8a44d5, 6, 2, 2,
    0x94012e2ff0fb10f2, 191, 4, 0,
    0xddb97b4991eef7c4, 36, 0, 1,
    0, 35, 6, 0xffffffff,
    0x2e7cf16107827787, 93, 3, 4,
    0x323e2d2487827787, 74, 4, 2,
};
static const uint64_t series_51776166_palette[] = {1, 5, 4, -1, 0x7fffffff, 0, 0x3ffffff, 7};
static const struct Array series_51776166_arrays[] = {{&h_u32, 1, U32, 'h'}, {0}};
#endif

// From the sketch store_between_bit_tests.
NOINLINE int32_t series_89730076(uint32_t x, uint32_t y) {
  uint32_t t = x & 1;
  if (t) {
    g_u32 = y;
    uint32_t t2 = x & 2;
    if (t2) {
      h_u32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_89730076_inputs[] = {
    0x7a92f650b219c172, 54, 7, 8,
    0xda83054265fa7e, 60, 1, 0xbce11b10,
    0x21ae54a14a53bc96, 132, 0, 0xfffffffe,
    0xa137a17082e9799, 117, 5, 1,
    0x9717f87d887900, 182, 4, 4,
    0x7d0870d12434157f, 64, 1, 0xfffffffd,
    0xf6fca588c587e13, 207, 3, 0x35a5537f,
    0x8e6e5e8283b2b063, 233, 5, 6,
    0xf658323c13bc380, 62, 2, 2,
    0x15e7ae4b7f248c3a, 60, 3, 65536,
    0x94012e2ff0fb10f2, 143, 6, 1,
    0x65ec670b4310cc41, 163, 0, 0xcbe0f703,
};
static const uint64_t series_89730076_palette[] = {0, 65536, -4, 0xf71d19d8, 3, 65536, 8, 9};
static const struct Array series_89730076_arrays[] = {{&g_u32, 1, U32, 'g'}, {&h_u32, 1, U32, 'h'}, {0}};

#if defined ALL
// From the sketch term_cancels_its_negation.
NOINLINE uint32_t series_33471552(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t u = x;
  uint32_t n = ~u;
  uint32_t s = x + y;
  s += z;
  s += (uint32_t)n;
  return s;
}
static const uint64_t series_33471552_inputs[] = {
    237, 0, 0x80000000, 233, 5,
    230, 0, 2, 0xffffffff, 232,
    0x951d47e3, 0, 0xffffff17, 232, 0x951d46fc,
    0xfffffffe, 0, 1, 0xffffffff, 0,
    0xa635e488, 0, 0x862716d4, 0xffffff18, 0xa635e571,
    0x1438482a, 0, 0xffffffff, 0x14384741, 234,
    0xfffffffe, 0, 0, 0xffffffff, 0,
    0x800000e6, 0, 0x7fffffff, 0x7fffffff, 232,
    0xfffffffd, 0, 0xfffffffe, 0xfffffffd, 1,
    231, 0, 233, 0, 232,
    0xffffffff, 0, 0x80000000, 233, 0xffffff17,
    2, 0, 234, 235, 0xffffff18,
};
#endif

#if defined ALL
// From the sketch term_cancels_its_negation.
NOINLINE uint64_t series_51140195(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t u = x;
  uint64_t n = -u;
  uint64_t s = (uint64_t)u + y;
  s += z;
  uint64_t t = (uint64_t)n;
  uint64_t t2 = s + t;
  s = t2;
  return s;
}
static const uint64_t series_51140195_inputs[] = {
    -1, 0, 0x400000000, 0x400000000, 0xfffffffbffffffff,
    0, 0, 0xf33650052e469569, 0xfffffffc00000001, 0x3ffffffff,
    0x80000003ffffffff, 0, 0x3ffffffff, 0x400000000, 0x7fffffffffffffff,
    0x3ffffffff, 0, -1, 0, 0x3ffffffff,
    0, 0, 1, 0, 0,
    0x400000000, 0, -2, 0x400000001, -1,
    0, 0, 0, 0xfffffffc00000000, 0x400000000,
    0, 0, 0x7fffffffffffffff, 2, -2,
    -6, 0, 4, 0x7ffffffffffffffb, 0x7fffffffffffffff,
    0x7ffffffbffffffff, 0, 0x400000001, 0x8000000000000000, 0xfffffffbffffffff,
    -1, 0, 1, -1, 0,
    -2, 0, 4, 0x7fffffffffffffff, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch term_cancels_its_negation.
NOINLINE uint64_t series_80824314(uint64_t x, uint64_t y, uint64_t z) {
  int64_t u = x;
  int64_t t = -u;
  int64_t n = t;
  uint64_t s = x + y;
  uint64_t t2 = s + z;
  s = t2;
  s += (uint64_t)n;
  return s;
}
static const uint64_t series_80824314_inputs[] = {
    22, 0, 0x7fffffffffffffff, 11, 11,
    -1, 0, 1, -1, 0,
    0x819825987c293b3, 0, -11, 0x440cc12cc3e149d4, 0xc40cc12cc3e149df,
    1, 0, 10, -4, 5,
    -5, 0, 0, -3, -2,
    10, 0, -1, 0, 10,
    0, 0, 0xaf9fbc08b321ce96, 10, -10,
    12, 0, 11, 11, 1,
    0xc40cc12cc3e149d4, 0, -11, 0x440cc12cc3e149d4, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x7ffffffffffffff5, 10,
    0, 0, -1, -5, 5,
    -3, 0, -1, -1, -2,
};
#endif

#if defined ALL
// From the sketch tests_in_separate_branches.
NOINLINE int32_t series_4342873(uint16_t x, uint16_t y) {
  if (x == 4)
    return 1;
  if (y == 1)
    return 1;
  int32_t t = x == 11;
  if (t)
    return 9;
  return x == 3;
}
static const uint64_t series_4342873_inputs[] = {
    0, 0, 7, 2,
    1, 0, 2, 1,
    9, 0, 11, 0,
    1, 0, 3, 2,
    1, 0, 4, 2,
    0, 0, -1, 2,
    0, 0, 10, 0,
    0, 0, 12, 2,
    0, 0, 5, 2,
    0, 0, 2, 0,
    1, 0, 3, 1,
    1, 0, 9, 1,
};
#endif

#if defined ALL
// From the sketch tests_in_separate_branches.
NOINLINE int32_t series_50963807(uint16_t x, uint16_t y) {
  if (x == 4)
    return 1;
  if (y == 1)
    return 1;
  int32_t t = x == 11;
  if (t)
    return 1;
  return x == 3;
}
static const uint64_t series_50963807_inputs[] = {
    0, 0, 7, 2,
    1, 0, 11, 0,
    1, 0, 2, 1,
    1, 0, 4, 2,
    1, 0, 3, 2,
    0, 0, -1, 2,
    0, 0, 5, 0,
    0, 0, 12, 2,
    0, 0, 10, 2,
    0, 0, 2, 2,
    1, 0, 8, 1,
    1, 0, 6, 1,
};
#endif

#if defined ALL
// From the sketch tests_in_separate_branches.
NOINLINE int32_t series_62600777(int32_t x, int32_t y) {
  if (x == 4)
    return 7;
  if (x > 7)
    return 7;
  return y;
}
static const uint64_t series_62600777_inputs[] = {
    7, 0, 11, 0,
    2, 0, -1, 2,
    7, 0, 4, 0,
    1, 0, 2, 1,
    0, 0, 6, 0,
    2, 0, 3, 2,
    0, 0, 5, 0,
    1, 0, 7, 1,
    7, 0, 8, 1,
    1, 0, 6, 1,
    7, 0, 10, 2,
    7, 0, 11, 2,
};
#endif

#if defined ALL
// From the sketch tests_in_separate_branches.
NOINLINE int32_t series_88753637(uint16_t x, uint16_t y) {
  if (x == 4)
    return 1;
  if (y == 1)
    return 2;
  int32_t t = x == 11;
  if (t)
    return 1;
  return x == 3;
}
static const uint64_t series_88753637_inputs[] = {
    0, 0, 7, 2,
    2, 0, 2, 1,
    1, 0, 11, 0,
    1, 0, 3, 2,
    1, 0, 4, 2,
    0, 0, -1, 2,
    0, 0, 10, 0,
    0, 0, 12, 2,
    0, 0, 5, 2,
    0, 0, 2, 0,
    2, 0, 3, 1,
    2, 0, 9, 1,
};
#endif

// From the sketch two_bits_both_set.
NOINLINE int32_t series_1380669(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 1ll << n;
  int64_t t2 = x & t;
  if (t2 == 4) {
    int64_t t3 = x & 8;
    int32_t t4 = t3 == 0;
    if (t4) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_1380669_inputs[] = {
    0xca009717f87d8898, 147, 4, 0, 2, 1,
    0x7dced576f8fe01fe, 84, -1, 13, 0, 0,
    0x5e01c547e978996b, 187, 13, 15, 2, 1,
    0, 93, 0, 8, 1, 2,
    0xe5fab028439633bf, 164, 1, 7, 2, 0,
    0xba0ec157444253d1, 232, 4, -1, 1, 0,
    0xf202f377da73aa5d, 158, 10, 7, 1, 0,
    0xca009717f87d8879, 59, 8, 14, 0, 2,
    0x94012e2ff0fb10f2, 57, 10, 15, 2, 0,
    0xd7fda3a01e09de1c, 45, 14, 6, 2, 0,
    0xac11b4cf1eb5fe2e, 16, 9, 7, 1, 1,
    0xfe07dc6019b87828, 180, 5, -1, 1, 1,
};
static const uint64_t series_1380669_palette[] = {0xffffffff80000001, 0, 3, -9, 0, 0x3594236744ae7311, 7, 5};
static const struct Array series_1380669_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined ALL
// From the sketch two_bits_both_set.
NOINLINE int32_t series_32476561(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 1ll << n;
  int32_t t2 = (x & t) == 0;
  if (t2) {
    if (((x >> m) & 1) == 2) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_32476561_inputs[] = {
    0x5df9bc2198ba7148, 174, 128, 15, 1, 1,
    0x94012e2ff0fb10f2, 182, 3, 8, 0, 2,
    0xe405e6efb4e754ba, 34, 9, 10, 2, 0,
    0xca009717f87d8879, 32, -1, 15, 1, 0,
    0xe405e6efb4e754ba, 76, 0, 3, 0, 2,
    0x3312c97e4c810849, 72, 1, 0, 2, 2,
    0xe405e6efb4e754ba, 214, 12, 8, 2, 0,
    0xca009717f87d8879, 116, -1, 14, 2, 1,
    0x3c13bc380000000, 152, 3, 12, 1, 0,
    0x6bfed1d00f04ef0e, 177, 14, 7, 2, 0,
    0, 233, 2, 14, 1, 0,
    0xac11b4cf1eb5fe2e, 142, 14, -1, 0, 0,
};
static const uint64_t series_32476561_palette[] = {0x7fffffffffffffff, 0xffffffff80000000, 8, 1, -1, 0x100000001, 2, 5};
static const struct Array series_32476561_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_bits_both_set.
NOINLINE int32_t series_48147107(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 1ll << n;
  int32_t t2 = (x & t) == 0;
  if (t2) {
    if (((x >> m) & 1) == 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_48147107_inputs[] = {
    0xca009717f87d8898, 174, 128, 15, 1, 1,
    0x35ff68e807827787, 182, 3, 8, 0, 2,
    0xe405e6efb4e754ba, 34, 9, 10, 2, 0,
    0x94012e2ff0fb10f2, 32, -1, 15, 1, 0,
    0xca009717f87d8898, 76, 0, 3, 0, 2,
    0xca009717f87d8898, 72, 1, 0, 2, 2,
    0xe405e6efb4e754ba, 214, 12, 8, 2, 0,
    0xca009717f87d8879, 116, -1, 14, 2, 1,
    0xd1e550ea11d1dec3, 152, 3, 12, 1, 0,
    0x6bfed1d00f04ef0e, 177, 14, 7, 2, 0,
    0, 233, 2, 14, 1, 0,
    0xca009717f87d8898, 142, 14, -1, 0, 0,
};
static const uint64_t series_48147107_palette[] = {2, 0x4f8f208336cdca1b, 0x27c90ccb, 1, 0, 2, 0xffffffff, 5};
static const struct Array series_48147107_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_bits_both_set.
NOINLINE int32_t series_51871104(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 1ll << n;
  int32_t t2 = (x & t) == 4;
  if (t2) {
    if (((x >> m) & 1) == 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_51871104_inputs[] = {
    0xca009717f87d8898, 214, 12, 8, 2, 0,
    0, 182, 3, 8, 0, 2,
    0x4a265d1617dfa6b9, 116, -1, 14, 2, 1,
    0, 131, 0, 7, 1, 2,
    0x3312c97e4c810849, 72, 1, 0, 2, 2,
    0xca009717f87d8879, 32, -1, 15, 1, 0,
    0x5df9bc2198ba7148, 174, 128, 15, 1, 1,
    0x3c13bc380000000, 152, 3, 12, 1, 0,
    0xca009717f87d8898, 177, 14, 7, 2, 0,
    0, 233, 2, 14, 1, 0,
    0xac11b4cf1eb5fe2e, 142, 14, -1, 0, 0,
    0x35ff68e807827787, 50, 4, 9, 0, 1,
};
static const uint64_t series_51871104_palette[] = {0x7fffffffffffffff, 0xffffffff80000000, 8, 65, 63, 0x100000001, 0, 5};
static const struct Array series_51871104_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

// From the sketch two_bits_both_set.
NOINLINE int32_t series_60846764(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 3ll << n;
  int32_t t2 = (x & t) == 0;
  if (t2) {
    if (((x >> m) & 1) == 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_60846764_inputs[] = {
    0xca009717f87d8898, 174, 128, 15, 1, 1,
    0xca009717f87d8879, 182, 3, 8, 0, 2,
    0xca009717f87d8898, 72, 1, 0, 2, 2,
    0xca009717f87d8879, 32, -1, 15, 1, 0,
    0xca009717f87d8879, 109, 9, 10, 0, 2,
    0xca009717f87d8898, 76, 0, 3, 0, 2,
    0xe405e6efb4e754ba, 214, 12, 8, 2, 0,
    0xca009717f87d8879, 116, -1, 14, 2, 1,
    0x3c13bc380000000, 152, 3, 12, 1, 0,
    0x6bfed1d00f04ef0e, 177, 14, 7, 2, 0,
    0, 233, 2, 14, 1, 0,
    0xac11b4cf1eb5fe2e, 142, 14, -1, 0, 0,
};
static const uint64_t series_60846764_palette[] = {0x7fffffffffffffff, 0xffffffff80000000, 8, 1, -1, 0x100000001, 1, 5};
static const struct Array series_60846764_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined ALL
// From the sketch two_bits_both_set.
NOINLINE int32_t series_75806389(uint16_t x, uint16_t y, int32_t n, int32_t m) {
  if ((x & 1) == 0) {
    if ((x & 8) == 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_75806389_inputs[] = {
    0xca009717f87d8898, 165, 2, 13, 1, 0,
    0x94012e2ff0fb10f2, 87, 13, 14, 0, 1,
    0xba0ec157444253d1, 232, 8, 15, 0, 0,
    0xca009717f87d8898, 215, 0, 10, 0, 0,
    0xba0ec157444253d1, 130, 1, 13, 0, 2,
    0xba0ec157444253d1, 130, -1, 15, 2, 0,
    0x6bfed1d00f04ef0e, 177, 10, 132, 2, 1,
    0x323e2d2487827787, 217, 8, 14, 0, 2,
    0x323e2d2487827787, 7, 10, 3, 0, 0,
    0, 51, 8, 11, 2, 1,
    0x5e01c547e978996b, 23, 10, 14, 2, 0,
    0xc80bcddf69cea974, 28, 14, 5, 1, 1,
};
static const uint64_t series_75806389_palette[] = {6, 0xffffffff80000000, 0x7fffffff, 2, 0xff31d5f0, 0, 0, 1};
static const struct Array series_75806389_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_bits_both_set.
NOINLINE int32_t series_99808790(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t t = 1ll << n;
  int32_t t2 = (x & t) == 0;
  if (t2) {
    if (((y >> m) & 1) == 0) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_99808790_inputs[] = {
    0xca009717f87d8898, 50, 4, 9, 0, 1,
    0xc80bcddf69cea974, 226, 1, 12, 1, 2,
    0xca009717f87d8879, 116, -1, 14, 2, 1,
    0x35ff68e807827787, 182, 3, 8, 0, 2,
    0xac11b4cf1eb5fe2e, 142, 14, -1, 0, 0,
    0xca009717f87d8898, 76, 0, 3, 0, 2,
    0xca009717f87d8898, 72, 1, 0, 2, 2,
    0, 131, 0, 7, 1, 2,
    0x94012e2ff0fb10f2, 32, -1, 15, 1, 0,
    0xe405e6efb4e754ba, 214, 12, 8, 2, 0,
    0x5df9bc2198ba7148, 174, 128, 15, 1, 1,
    0xd1e550ea11d1dec3, 152, 3, 12, 1, 0,
};
static const uint64_t series_99808790_palette[] = {2, 0x4f8f208336cdca1b, 0x27c90ccb, 1, 0, 2, 0xffffffff, 5};
static const struct Array series_99808790_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_1752766(int64_t x, int32_t n, int32_t m) {
  int64_t a = 1ll << n;
  int64_t t = 5ll << m;
  int64_t b = t;
  int64_t t2 = x ^ b;
  int64_t v = t2;
  int64_t c = v & a;
  int64_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_1752766_inputs[] = {
    0xca009717f87d8898, 218, 3, 0, 1,
    0x8fe2840bc9e9a3ab, 156, 13, 2, 0,
    0xca009717f87d8879, 200, -1, 2, 1,
    0xca009717f87d8898, 100, 10, 1, 0,
    0xa1fe3ab816876695, 38, 5, 0, 0,
    0xca009717f87d8879, 80, 1, 1, 2,
    0xca009717f87d8898, 114, 12, 0, 0,
    0xca009717f87d8879, 139, 0, 1, 0,
    0, 211, 2, 0, 1,
    0xca009717f87d8898, 38, 10, 0, 0,
    0x8c78192a65f207c7, 188, 15, 2, 1,
    0xca009717f87d8898, 21, 5, 2, 1,
};
static const uint64_t series_1752766_palette[] = {2, 1, 1, 0, 0xffffffff80000001, 1, -3, 0xdc0823f};
static const struct Array series_1752766_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_48501238(uint32_t x, int32_t n, int32_t m) {
  uint32_t a = 1u << n;
  uint32_t b = 1u << m;
  uint32_t t = x ^ b;
  uint32_t v = t;
  uint32_t c = a & v;
  uint32_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_48501238_inputs[] = {
    0xca009717f87d8898, 127, 1, 1, 1,
    0, 39, -1, 0, 0,
    0xca009717f87d8898, 69, 0, 2, 2,
    0xca009717f87d8898, 3, 2, 0, 0,
    0xa137a17082e9799, 80, 3, 2, 1,
    0x3c13bc380000000, 68, 2, 2, 1,
    0xf202f377da73aa5d, 106, 7, 0, 1,
    0xca009717f87d8898, 204, 1, 0, 2,
    0x5901f20c4fb348ae, 216, 10, 0, 1,
    0x6bfed1d00f04ef0e, 38, 15, 2, 2,
    0xca009717f87d8879, 141, 12, 1, 2,
    0xac11b4cf1eb5fe2e, 94, 3, 2, 0,
};
static const uint64_t series_48501238_palette[] = {3, 0, 2, 0x80000000, 2, 33, -2, -1};
static const struct Array series_48501238_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_54911993(int64_t x, int32_t n, int32_t m) {
  int64_t a = 3ll << n;
  int64_t t = 1ll << m;
  int64_t b = t;
  int64_t t2 = x ^ b;
  int64_t v = t2;
  int64_t c = v & a;
  int64_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_54911993_inputs[] = {
    0xca009717f87d8898, 38, 10, 0, 0,
    0xca009717f87d8879, 200, -1, 2, 1,
    0xca009717f87d8879, 139, 0, 1, 0,
    0x8fe2840bc9e9a3ab, 156, 13, 2, 0,
    0xca009717f87d8898, 80, 1, 1, 2,
    0, 211, 2, 0, 1,
    0xcdc1d2db787d8879, 218, 3, 0, 1,
    0x8c78192a65f207c7, 188, 15, 2, 1,
    0xca009717f87d8898, 21, 5, 2, 1,
    0xca009717f87d8898, 184, 12, 1, 0,
    0xca009717f87d8898, 92, 1, 0, 1,
    0xca009717f87d8898, 100, 10, 1, 0,
};
static const uint64_t series_54911993_palette[] = {2, 1, 3, 0, 0xffffffff80000001, 1, -3, 0xdc0823f};
static const struct Array series_54911993_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_56008815(int64_t x, int32_t n, int32_t m) {
  int64_t a = 1ll << n;
  int64_t t = 2ll << m;
  int64_t b = t;
  int64_t t2 = x ^ b;
  int64_t v = t2;
  int64_t c = v & a;
  int64_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_56008815_inputs[] = {
    0xca009717f87d8898, 218, 3, 0, 1,
    0, 100, 10, 1, 0,
    0xca009717f87d8879, 200, -1, 2, 1,
    0x94012e2ff0fb10f2, 21, 5, 2, 1,
    0xac09fed333d78444, 162, 7, 1, 1,
    0, 89, 2, 1, 0,
    0xca009717f87d8879, 80, 1, 1, 2,
    0xca009717f87d8898, 139, 0, 1, 0,
    0, 211, 2, 0, 1,
    0xa1fe3ab816876695, 38, 10, 0, 0,
    0x8c78192a65f207c7, 188, 15, 2, 1,
    0xca009717f87d8898, 184, 12, 1, 0,
};
static const uint64_t series_56008815_palette[] = {2, 1, 1, 0, 0xffffffff80000001, 1, -3, 0xdc0823f};
static const struct Array series_56008815_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_59239008(int64_t x, int32_t n, int32_t m) {
  int64_t a = 1ll << n;
  int64_t t = 1ll << m;
  int64_t b = t;
  int64_t t2 = x ^ b;
  int64_t v = t2;
  int64_t c = v & a;
  int64_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_59239008_inputs[] = {
    0xca009717f87d8898, 28, 2, 1, 2,
    0xca009717f87d8898, 10, 2, 0, 0,
    0xf3a4d6c9a20843c8, 32, 3, 2, 1,
    0xd608da678f5aff17, 82, -1, 1, 2,
    0x94012e2ff0fb10f2, 170, 2, 2, 1,
    0xac11b4cf1eb5fe2e, 142, 1, 1, 2,
    0x5e01c547e978996b, 215, 3, 0, 0,
    0xca009717f87d8898, 181, 14, 1, 0,
    0xca009717f87d8898, 23, 11, 0, 2,
    0, 148, 3, 1, 1,
    0x323e2d2487827787, 104, 11, 0, 1,
    0xca009717f87d8879, 191, 6, 1, 2,
};
static const uint64_t series_59239008_palette[] = {0, 0x7fffffff, 0x8000000000000001, 0x46707f7a4795a087, 2, 0xfffffffffffc0008, -2, -1};
static const struct Array series_59239008_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_variable_bits.
NOINLINE int32_t series_98585434(int64_t x, int32_t n, int32_t m) {
  int64_t a = 2ll << n;
  int64_t t = 1ll << m;
  int64_t b = t;
  int64_t t2 = x ^ b;
  int64_t v = t2;
  int64_t c = v & a;
  int64_t d = v & b;
  if (c) {
    if (d) {
      g_i32 = 1;
      return 1;
    }
  }
  return 0;
}
static const uint64_t series_98585434_inputs[] = {
    0xca009717f87d8898, 38, 10, 0, 0,
    0xef93641be0835dbf, 0, 3, 2, 1,
    0xca009717f87d8898, 80, 1, 1, 2,
    0xca009717f87d8879, 200, -1, 2, 1,
    0, 211, 2, 0, 1,
    0x8fe2840bc9e9a3ab, 156, 13, 2, 0,
    0xca009717f87d8879, 139, 0, 1, 0,
    0xcdc1d2db787d8879, 218, 3, 0, 1,
    0x8c78192a65f207c7, 188, 15, 2, 1,
    0x94012e2ff0fb10f2, 21, 5, 2, 1,
    0xca009717f87d8898, 184, 12, 1, 0,
    0xca009717f87d8898, 92, 1, 0, 1,
};
static const uint64_t series_98585434_palette[] = {2, 1, 2, 0, 0xffffffff80000001, 1, -3, 0xdc0823f};
static const struct Array series_98585434_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch values_a_power_apart.
NOINLINE int32_t series_16625492(int32_t x, bool c) {
  bool a = x >= -0x7fffffff && x <= -0x7ffffffa;
  int32_t t = 0;
  if (x >= -0x7ffffff9) {
    t = (x <= -0x7ffffff4) != 0;
  } else {
    t = 0;
  }
  bool b = t;
  return (!a) && c && !b;
}
static const uint64_t series_16625492_inputs[] = {
    1, 0, 0xffffffff8000000d, 1,
    0, 0, 0xffffffff80000002, 1,
    0, 0, 0xffffffff80000007, 1,
    0, 0, 0xffffffff80000006, 1,
    0, 0, 0xffffffff80000010, 0,
    0, 0, 0xffffffff80000005, 1,
    0, 0, 0xffffffff8000000b, 1,
    0, 0, 0xffffffff80000001, 1,
    0, 0, 0xffffffff80000008, 1,
    0, 0, 0xffffffff8000000c, 1,
    1, 0, 0xffffffff8000000e, 1,
    1, 0, 0xffffffff80000015, 1,
};
#endif

#if defined ALL
// From the sketch values_a_power_apart.
NOINLINE int32_t series_55620334(int32_t x, bool c) {
  bool a = x >= -0x7fffffff && x <= -0x7ffffffa;
  int32_t t = 0;
  if (x >= -0x7fffffef) {
    t = (x <= -0x7fffffea) != 0;
  } else {
    t = 0;
  }
  bool b = t;
  return (!a) && c && !b;
}
static const uint64_t series_55620334_inputs[] = {
    0, 0, 0xffffffff80000015, 1,
    0, 0, 0xffffffff80000002, 1,
    1, 0, 0xffffffff80000010, 1,
    0, 0, 0xffffffff80000011, 1,
    0, 0, 0xffffffff80000005, 1,
    0, 0, 0xffffffff80000006, 1,
    0, 0, 0xffffffff80000001, 1,
    0, 0, 0xffffffff80000012, 1,
    0, 0, 0xffffffff80000010, 0,
    1, 0, 0xffffffff80000007, 1,
    1, 0, 0xffffffff8000000d, 1,
    1, 0, 0xffffffff8000000e, 1,
};
#endif

#if defined ALL
// From the sketch values_a_power_apart.
NOINLINE int32_t series_72432353(int32_t x, bool c) {
  bool a = x >= -0x7fffffff && x <= -0x7ffffffa;
  int32_t t = 0;
  if (x >= -0x7fffffef) {
    t = (x <= -0x7fffffeb) != 0;
  } else {
    t = 0;
  }
  bool b = t;
  return (!a) && c && !b;
}
static const uint64_t series_72432353_inputs[] = {
    0, 0, 0xffffffff80000015, 1,
    0, 0, 0xffffffff80000002, 1,
    1, 0, 0xffffffff80000010, 1,
    0, 0, 0xffffffff80000011, 1,
    0, 0, 0xffffffff80000005, 1,
    0, 0, 0xffffffff80000006, 1,
    0, 0, 0xffffffff80000001, 1,
    0, 0, 0xffffffff80000012, 1,
    0, 0, 0xffffffff80000010, 0,
    0, 0, 0xffffffff80000014, 1,
    1, 0, 0xffffffff80000007, 1,
    1, 0, 0xffffffff8000000d, 1,
};
#endif

#if defined ALL
// From the sketch values_a_power_apart.
NOINLINE int32_t series_73025912(int16_t x, bool c) {
  bool a = x >= 3 && x <= 3;
  int32_t t = 0;
  if (x >= 19) {
    int32_t t2 = x <= 19;
    t = t2 != 0;
  } else {
    t = 0;
  }
  bool b = t;
  int32_t t3 = 0;
  if (a) {
    t3 = 1;
  } else {
    int32_t t4 = b != 0;
    t3 = t4;
  }
  return t3;
}
static const uint64_t series_73025912_inputs[] = {
    0, 0, 21, 1,
    1, 0, 19, 1,
    1, 0, 3, 1,
    0, 0, 4, 1,
    0, 0, 2, 1,
    0, 0, 20, 1,
    0, 0, 18, 1,
    0, 0, 7, 0,
    0, 0, 16, 0,
    0, 0, 17, 1,
    0, 0, 15, 1,
    0, 0, 12, 0,
};
#endif

#if defined ALL
// From the sketch values_a_power_apart.
NOINLINE int32_t series_9395792(int32_t x, bool c) {
  bool a = x >= -0x7fffffff && x <= -0x7ffffffa;
  int32_t t = 0;
  if (x >= -0x7ffffffe) {
    t = (x <= -0x7ffffff9) != 0;
  } else {
    t = 0;
  }
  bool b = t;
  return (!a) && c && !b;
}
static const uint64_t series_9395792_inputs[] = {
    1, 0, 0xffffffff8000000d, 1,
    0, 0, 0xffffffff80000002, 1,
    0, 0, 0xffffffff80000001, 1,
    0, 0, 0xffffffff80000007, 1,
    0, 0, 0xffffffff80000006, 1,
    0, 0, 0xffffffff80000008, 0,
    0, 0, 0xffffffff80000005, 1,
    0, 0, 0xffffffff80000003, 1,
    1, 0, 0xffffffff8000000e, 1,
    1, 0, 0xffffffff80000015, 1,
    1, 0, 0xffffffff8000000b, 1,
    0, 0, 0xffffffff80000004, 0,
};
#endif

#if defined ALL
// From the sketch values_differ_in_one_bit.
NOINLINE int32_t series_37375013(int32_t x) {
  int32_t t = 0;
  if (x >= 0) {
    t = (x <= 0) != 0;
  } else {
    t = 0;
  }
  bool a = t;
  int32_t t2 = 0;
  if (x >= 4) {
    int32_t t3 = x <= 4;
    t2 = t3 != 0;
  } else {
    t2 = 0;
  }
  bool b = t2;
  return a || b;
}
static const uint64_t series_37375013_inputs[] = {
    0, 0, 5,
    1, 0, 0,
    1, 0, 4,
    0, 0, -1,
    0, 0, 1,
    0, 0, 8,
    0, 0, 3,
    0, 0, 6,
    0, 0, 7,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch values_differ_in_one_bit.
NOINLINE int32_t series_55022890(int16_t x) {
  bool a = x >= 16 && x <= 16;
  bool b = x >= 48 && x <= 49;
  int32_t t = a | b;
  return t;
}
static const uint64_t series_55022890_inputs[] = {
    0, 0, 50,
    1, 0, 16,
    1, 0, 49,
    0, 0, 15,
    1, 0, 48,
    0, 0, 17,
    0, 0, 47,
    0, 0, 51,
    0, 0, 24,
    0, 0, 19,
    0, 0, 18,
    0, 0, 20,
};
#endif

#if defined ALL
// From the sketch values_differ_in_one_bit.
NOINLINE int32_t series_55874591(int32_t x) {
  bool a = x >= 16 && x <= 17;
  int32_t t = x >= 28;
  int32_t t2 = 0;
  if (t) {
    int32_t t3 = x <= 29;
    int32_t t4 = t3 != 0;
    t2 = t4;
  } else {
    t2 = 0;
  }
  bool b = t2;
  return a | b;
}
static const uint64_t series_55874591_inputs[] = {
    0, 0, 30,
    1, 0, 17,
    1, 0, 28,
    0, 0, 15,
    1, 0, 16,
    1, 0, 29,
    0, 0, 18,
    0, 0, 27,
    0, 0, 31,
    0, 0, 24,
    0, 0, 19,
    0, 0, 20,
};
#endif

#if defined ALL
// From the sketch work_between_tests.
NOINLINE int32_t series_25116186(int32_t x, int32_t y) {
  int32_t u = 0;
  if (x != 3) {
    u = y + 1;
    if (u != 77) {
      int32_t t = x != 2;
      if (t)
        return u;
    }
  }
  return 0;
}
static const uint64_t series_25116186_inputs[] = {
    0, 0, 2, 3,
    0, 0, 5, -1,
    3, 0, 1, 2,
    -2, 0, 4, -3,
    1, 0, 6, 0,
    0x7fffffff, 0, 4, 0x7ffffffe,
    0xffffffff9d8e8a2d, 0, 5, 0xffffffff9d8e8a2c,
    2, 0, 1, 1,
    0, 0, 3, 0x7ffffffe,
    0, 0, 1, 76,
    -1, 0, 4, -2,
    0xffffffff80000001, 0, 4, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch work_between_tests.
NOINLINE int32_t series_76244512(uint32_t x, uint32_t y) {
  uint32_t u = 0;
  if (x != 3) {
    g_u32 = 9;
    if (u != 77) {
      if (x != 4)
        return u;
    }
  }
  return 0;
}
static const uint64_t series_76244512_inputs[] = {
    0x1a054fd7bc69cc41, 71, 4, 8,
    0x1a054fd7bc69cc41, 65, 1, 0,
    0x1a054fd7bc69cc41, 62, 5, 0x7fffffc0,
    0x1a054fd7bc69cc41, 96, 2, 7,
    0, 112, 3, 0,
    0x1a054fd7bc69cc41, 151, 6, 78,
    0x1a054fd7bc69cc41, 150, 4, 78,
    0x1a054fd7bc69cc41, 209, 1, 76,
    0x1a054fd7bc69cc41, 172, 1, 0,
    0x1a054fd7bc69cc41, 211, 1, 0xffffffff,
    0x1a054fd7bc69cc41, 205, 1, 0x80000040,
    0x1a054fd7bc69cc41, 162, 1, 3,
};
static const uint64_t series_76244512_palette[] = {-1, 1, 1, 0, 24, 1, 0, 5};
static const struct Array series_76244512_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch zero_tests_of_both_signs.
NOINLINE int32_t series_41601736(int32_t x, uint32_t y, int32_t z, uint32_t w) {
  bool a = x == -1;
  bool b = y == -1;
  bool c = z == -1;
  bool d = w == -1;
  return a & b;
}
static const uint64_t series_41601736_inputs[] = {
    1, 0, -1, -1, -1, -1,
    0, 0, 5, 0, 0, -1,
    0, 0, 0, 5, -1, 5,
    1, 0, -1, -1, 5, -1,
    1, 0, -1, -1, -1, 0,
    0, 0, 5, 0, -1, -1,
    0, 0, -1, 5, -1, -1,
    0, 0, 0, 0, -1, -1,
    0, 0, 5, -1, -1, -1,
    0, 0, 0, -1, -1, -1,
    0, 0, 0, -1, -1, 5,
    1, 0, -1, -1, -1, 5,
};
#endif

#if defined ALL
// From the sketch zero_tests_of_both_signs.
NOINLINE int32_t series_93819890(uint32_t x, int32_t y, uint32_t z, int32_t w) {
  bool a = x == 0;
  bool b = y == 0;
  bool c = z == 0;
  bool d = w == 0;
  return a & b;
}
static const uint64_t series_93819890_inputs[] = {
    1, 0, 0, 0, 0, 0,
    0, 0, 0, 5, 0, 5,
    0, 0, 5, 0, 0, 0,
    1, 0, 0, 0, 5, 0,
    1, 0, 0, 0, 0, 5,
    0, 0, 0, 5, 0, 0,
    0, 0, 0, 5, 5, 0,
    0, 0, 5, 0, 0, 5,
    1, 0, 0, 0, 5, 5,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return expansions_22378403(in[0]);
#endif
#if defined ALL
  case 1: return expansions_39952025(in[0]);
#endif
#if defined __SIZEOF_INT128__
  case 2: return expansions_62682836(in[0]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 3: return expansions_70078049(in[0]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 4: return expansions_78593646(in[0]);
#endif
#if defined ALL
  case 5: return expansions_49219929(in[0]);
#endif
#if defined ALL
  case 6: return expansions_64754019(in[0]);
#endif
#if defined ALL
  case 7: return expansions_38508945(in[0], in[1]);
#endif
  case 8: return expansions_68890916(in[0], in[1]);
#if defined ALL
  case 9: return expansions_76332075(in[0], in[1]);
#endif
#if defined ALL
  case 10: return expansions_54047307(in[0], in[1]);
#endif
#if defined ALL
  case 11: return expansions_58762856(in[0], in[1]);
#endif
#if defined ALL
  case 12: return expansions_91960561(in[0], in[1]);
#endif
#if defined ALL
  case 13: return expansions_97075710(in[0], in[1]);
#endif
#if defined ALL
  case 14: return expansions_19244479(in[0], in[1]);
#endif
#if defined ALL
  case 15: return expansions_65547781(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 16: return expansions_43401347(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 17: return expansions_85909945(in[0]);
#endif
#if defined ALL
  case 18: return expansions_39791373(a8_u8 + in[0], a8_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 19: return expansions_43900418(a8_u8 + in[0], a8_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 20: return expansions_582168(a8_u8 + in[0], a8_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 21: return expansions_92598036(a8_u32 + in[0], a8_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 22: return expansions_93472952(a8_u8 + in[0], a8_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 23: return expansions_33030244(in[0]);
#endif
#if defined ALL
  case 24: return expansions_49998558(in[0]);
#endif
#if defined ALL
  case 25: return expansions_78832711(in[0]);
#endif
  case 26: return expansions_41809910(in[0], in[1]);
#if defined ALL
  case 27: return expansions_42539075(in[0], in[1]);
#endif
#if defined ALL
  case 28: return expansions_54591087(in[0], in[1]);
#endif
#if defined ALL
  case 29: return expansions_58560096(in[0], in[1]);
#endif
#if defined ALL
  case 30: return expansions_59506681(in[0], in[1]);
#endif
  case 31: return expansions_827055(in[0], in[1]);
#if defined ALL && defined __GNUC__
  case 32: return expansions_30675396(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 33: return expansions_71209726(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 34: return expansions_73822297(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 35: return expansions_86687820(in[0], in[1]);
#endif
#if defined ALL
  case 36: return expansions_12504879(a112_u8 + in[0], a112_u8 + in[1]);
#endif
#if defined ALL
  case 37: return expansions_85054101(a112_u8 + in[0], a112_u8 + in[1]);
#endif
  case 38: return expansions_14796762(in[0]);
#if defined ALL
  case 39: return expansions_44120387(in[0]);
#endif
#if defined ALL
  case 40: return expansions_57926393(in[0]);
#endif
#if defined ALL
  case 41: return expansions_24525910(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 42: return expansions_27840345(in[0], in[1]);
#endif
#if defined ALL
  case 43: return expansions_40589283(in[0], in[1]);
#endif
#if defined ALL
  case 44: return expansions_50801642(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 45: return expansions_56083295(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 46: return expansions_63583824(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 47: return Bits(expansions_20473227(expansions_20473227_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 48: return Bits(expansions_24802322(expansions_24802322_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 49: return Bits(expansions_71118897(expansions_71118897_argument0[in[0]]));
#endif
#if defined ALL
  case 50: return expansions_16570368(in[0]);
#endif
#if defined ALL
  case 51: return expansions_16871454(in[0]);
#endif
#if defined ALL
  case 52: return expansions_23265809(in[0]);
#endif
#if defined ALL
  case 53: return expansions_34023485(in[0]);
#endif
#if defined ALL
  case 54: return expansions_47665202(in[0]);
#endif
#if defined ALL
  case 55: return expansions_6480802(in[0]);
#endif
#if defined ALL
  case 56: return expansions_72731051(in[0]);
#endif
#if defined ALL
  case 57: return expansions_28039102(in[0]);
#endif
#if defined ALL
  case 58: return expansions_33931281(in[0]);
#endif
#if defined ALL
  case 59: return expansions_75898795(in[0]);
#endif
#if defined ALL
  case 60: return expansions_83961394(in[0]);
#endif
#if defined ALL
  case 61: return expansions_54812954(in[0]);
#endif
#if defined ALL
  case 62: return expansions_80992899(in[0]);
#endif
#if defined ALL
  case 63: return expansions_98435513(in[0]);
#endif
#if defined ALL
  case 64: return expansions_79298905(in[0], in[1]);
#endif
#if defined ALL
  case 65: return expansions_63979166(in[0]);
#endif
#if defined ALL
  case 66: return expansions_77818404(in[0]);
#endif
#if defined ALL
  case 67: return expansions_30965681(in[0], in[1]);
#endif
#if defined ALL
  case 68: return expansions_43849362(in[0], in[1]);
#endif
#if defined ALL
  case 69: return expansions_77432843(in[0], in[1]);
#endif
#if defined ALL
  case 70: return expansions_99479481(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 71: return expansions_16081007(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 72: return expansions_90062933(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 73: return expansions_41891912(in[0]);
#endif
#if defined ALL
  case 74: return expansions_55308395(in[0]);
#endif
  case 75: return expansions_55730674(in[0]);
#if defined ALL
  case 76: return expansions_98865489(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 77: return expansions_24475249(expansions_24475249_argument0[in[0]], expansions_24475249_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 78: return expansions_66467531(expansions_66467531_argument0[in[0]], expansions_66467531_argument1[in[1]]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 79: return expansions_60267010(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 80: return expansions_99654456(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 81: return expansions_15591429(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 82: return expansions_32411658(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 83: return expansions_6232930(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 84: return expansions_70926889(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 85: return expansions_79667884(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 86: return expansions_89549075(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 87: return expansions_10895649(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 88: return expansions_86450331(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 89: return expressions_2442710(in[0], in[1]);
#endif
#if defined ALL
  case 90: return expressions_29821872(in[0], in[1]);
#endif
#if defined ALL
  case 91: return expressions_30986913(in[0], in[1]);
#endif
#if defined ALL
  case 92: return expressions_3944366(in[0], in[1]);
#endif
#if defined ALL
  case 93: return expressions_68941083(in[0], in[1]);
#endif
#if defined ALL
  case 94: return expressions_76408852(in[0], in[1]);
#endif
#if defined ALL
  case 95: return expressions_77366146(in[0], in[1]);
#endif
#if defined ALL
  case 96: return expressions_79556237(in[0], in[1]);
#endif
#if defined ALL
  case 97: return expressions_94972856(in[0], in[1]);
#endif
#if defined ALL
  case 98: return expressions_14700292(in[0], in[1]);
#endif
#if defined ALL
  case 99: return expressions_2325993(in[0], in[1]);
#endif
#if defined ALL
  case 100: return expressions_49407153(in[0], in[1]);
#endif
#if defined ALL
  case 101: return expressions_55742398(in[0], in[1]);
#endif
#if defined ALL
  case 102: return expressions_78042664(in[0], in[1]);
#endif
#if defined ALL
  case 103: return expressions_81332519(in[0], in[1]);
#endif
#if defined ALL
  case 104: return expressions_95785757(in[0], in[1]);
#endif
#if defined ALL
  case 105: return expressions_57468513(in[0], in[1]);
#endif
#if defined ALL
  case 106: return expressions_61485934(in[0], in[1]);
#endif
#if defined ALL
  case 107: return expressions_73355483(in[0], in[1]);
#endif
#if defined ALL
  case 108: return expressions_25097783(in[0], in[1], in[2]);
#endif
  case 109: return expressions_3732493(in[0], in[1], in[2]);
#if defined ALL
  case 110: return expressions_42794808(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 111: return expressions_4615895(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 112: return expressions_57471508(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 113: return expressions_59384603(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 114: return expressions_65257244(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 115: return expressions_68662797(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 116: return expressions_71302318(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 117: return expressions_75271585(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 118: return expressions_827994(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 119: return expressions_17472835(in[0]);
#endif
  case 120: return expressions_31190860(in[0]);
#if defined ALL
  case 121: return expressions_55296249(in[0]);
#endif
#if defined ALL
  case 122: return expressions_6191922(in[0]);
#endif
#if defined ALL
  case 123: return expressions_67981152(in[0]);
#endif
#if defined ALL
  case 124: return expressions_73150710(in[0]);
#endif
#if defined ALL
  case 125: return expressions_87670869(in[0]);
#endif
#if defined ALL
  case 126: return expressions_14141645(in[0], in[1]);
#endif
#if defined ALL
  case 127: return expressions_14404293(in[0], in[1]);
#endif
#if defined ALL
  case 128: return expressions_28185802(in[0], in[1]);
#endif
#if defined ALL
  case 129: return expressions_28759551(in[0], in[1]);
#endif
#if defined ALL
  case 130: return expressions_2890537(in[0], in[1]);
#endif
#if defined ALL
  case 131: return expressions_36669148(in[0], in[1]);
#endif
#if defined ALL
  case 132: return expressions_46677488(in[0], in[1]);
#endif
#if defined ALL
  case 133: return expressions_7896429(in[0], in[1]);
#endif
  case 134: return expressions_85725670(in[0], in[1]);
#if defined ALL
  case 135: return expressions_89981417(in[0], in[1]);
#endif
#if defined ALL
  case 136: return expressions_323115(in[0], in[1]);
#endif
  case 137: return expressions_60548815(in[0], in[1]);
#if defined ALL
  case 138: return expressions_8914287(in[0], in[1]);
#endif
#if defined ALL
  case 139: return expressions_14719236(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 140: return expressions_15245213(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 141: return expressions_16638731(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 142: return expressions_87145662(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 143: return expressions_91104433(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 144: return expressions_63226399(in[0]);
#endif
#if defined ALL
  case 145: return expressions_49595624(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 146: return expressions_21359089(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 147: return expressions_5631238(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 148: return expressions_64158391(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 149: return expressions_7765261(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 150: return expressions_71824287(in[0], in[1]);
#endif
#if defined ALL
  case 151: return expressions_35759461(in[0], in[1]);
#endif
#if defined ALL
  case 152: return expressions_51905857(in[0], in[1]);
#endif
#if defined ALL
  case 153: return expressions_1901652(in[0], in[1]);
#endif
#if defined ALL
  case 154: return expressions_46527443(in[0], in[1]);
#endif
#if defined ALL
  case 155: return expressions_595703(in[0]);
#endif
#if defined ALL
  case 156: return expressions_62188232(in[0]);
#endif
#if defined ALL
  case 157: return expressions_66254535(in[0]);
#endif
#if defined ALL
  case 158: return expressions_70742353(in[0]);
#endif
#if defined ALL
  case 159: return expressions_78032280(in[0]);
#endif
#if defined ALL
  case 160: return expressions_16865630(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 161: return expressions_20279531(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 162: return expressions_30835428(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 163: return expressions_45266888(in[0], in[1], in[2]);
#endif
  case 164: return expressions_94270417(in[0], in[1], in[2]);
#if defined ALL
  case 165: return expressions_34460462(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 166: return expressions_34650928(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 167: return expressions_49914853(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 168: return expressions_75701386(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 169: return expressions_98604073(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 170: return expressions_28669959(in[0], in[1]);
#endif
#if defined ALL
  case 171: return expressions_36110856(in[0], in[1]);
#endif
#if defined ALL
  case 172: return expressions_4689859(in[0], in[1]);
#endif
#if defined ALL
  case 173: return expressions_5148413(in[0], in[1]);
#endif
#if defined ALL
  case 174: return expressions_74023858(in[0], in[1]);
#endif
#if defined ALL
  case 175: return expressions_78634532(in[0], in[1]);
#endif
#if defined ALL
  case 176: return expressions_78811691(in[0], in[1]);
#endif
#if defined ALL
  case 177: return expressions_94161182(in[0], in[1]);
#endif
#if defined ALL
  case 178: return expressions_96394001(in[0], in[1]);
#endif
#if defined ALL
  case 179: return expressions_23649769(in[0]);
#endif
#if defined ALL
  case 180: return expressions_69994067(in[0]);
#endif
#if defined ALL
  case 181: return expressions_42695187(in[0]);
#endif
#if defined ALL
  case 182: return expressions_39585487(in[0]);
#endif
#if defined ALL
  case 183: return expressions_44954304(in[0]);
#endif
#if defined ALL
  case 184: return expressions_6790987(in[0]);
#endif
#if defined ALL
  case 185: return expressions_77627737(in[0]);
#endif
#if defined ALL
  case 186: return expressions_83273205(in[0]);
#endif
#if defined ALL
  case 187: return expressions_84440058(in[0]);
#endif
#if defined ALL
  case 188: return expressions_85855574(in[0]);
#endif
#if defined ALL
  case 189: return expressions_14189633(in[0]);
#endif
#if defined ALL
  case 190: return expressions_16393823(in[0]);
#endif
#if defined ALL
  case 191: return expressions_31433479(in[0]);
#endif
#if defined ALL
  case 192: return expressions_33346824(in[0]);
#endif
#if defined ALL
  case 193: return expressions_34409587(in[0]);
#endif
#if defined ALL
  case 194: return expressions_45055612(in[0]);
#endif
#if defined ALL
  case 195: return expressions_6481157(in[0]);
#endif
#if defined ALL
  case 196: return expressions_67006437(in[0]);
#endif
  case 197: return expressions_67995114(in[0]);
#if defined ALL
  case 198: return expressions_72317106(in[0]);
#endif
#if defined ALL
  case 199: return expressions_8574563(in[0]);
#endif
#if defined ALL
  case 200: return expressions_91683870(in[0]);
#endif
#if defined ALL
  case 201: return expressions_98870801(in[0]);
#endif
#if defined ALL
  case 202: return expressions_39441862(in[0]);
#endif
#if defined ALL
  case 203: return expressions_49240298(in[0]);
#endif
#if defined ALL
  case 204: return expressions_52903369(in[0]);
#endif
#if defined ALL
  case 205: return expressions_60924887(in[0]);
#endif
#if defined ALL
  case 206: return expressions_66716112(in[0]);
#endif
#if defined ALL
  case 207: return expressions_85995969(in[0]);
#endif
#if defined ALL
  case 208: return expressions_90726259(in[0]);
#endif
#if defined ALL
  case 209: return expressions_15179413(in[0], in[1], in[2]);
#endif
  case 210: return expressions_34890380(in[0], in[1], in[2]);
#if defined ALL
  case 211: return expressions_43354755(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 212: return expressions_85887414(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 213: return expressions_33585879(in[0], in[1]);
#endif
#if defined ALL
  case 214: return expressions_50700788(in[0], in[1]);
#endif
#if defined ALL
  case 215: return expressions_5319543(in[0], in[1]);
#endif
  case 216: return expressions_67799374(in[0], in[1]);
#if defined ALL
  case 217: return expressions_68643323(in[0], in[1]);
#endif
#if defined ALL
  case 218: return expressions_81523521(in[0], in[1]);
#endif
#if defined ALL
  case 219: return expressions_2463674(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 220: return expressions_65765531(in[0], in[1], in[2]);
#endif
  case 221: return expressions_13980085(in[0]);
#if defined ALL
  case 222: return expressions_3357999(in[0]);
#endif
#if defined ALL
  case 223: return expressions_34425644(in[0]);
#endif
#if defined ALL
  case 224: return expressions_36649251(in[0]);
#endif
#if defined ALL
  case 225: return expressions_48256662(in[0]);
#endif
#if defined ALL
  case 226: return expressions_60415247(in[0]);
#endif
#if defined ALL
  case 227: return expressions_65481533(in[0]);
#endif
#if defined ALL
  case 228: return expressions_71543432(in[0]);
#endif
#if defined ALL
  case 229: return expressions_82166558(in[0]);
#endif
#if defined ALL
  case 230: return expressions_92607034(in[0]);
#endif
#if defined ALL
  case 231: return expressions_74293062(in[0], in[1]);
#endif
#if defined ALL
  case 232: return expressions_89655420(in[0], in[1]);
#endif
#if defined ALL
  case 233: return expressions_3017880(in[0]);
#endif
#if defined ALL
  case 234: return expressions_47042184(in[0]);
#endif
#if defined ALL
  case 235: return expressions_40243466(in[0]);
#endif
#if defined ALL
  case 236: return expressions_76484315(in[0], in[1]);
#endif
#if defined ALL
  case 237: return expressions_8995140(in[0], in[1]);
#endif
#if defined ALL
  case 238: return expressions_27833430(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 239: return expressions_73390729(a48_u8 + in[0], b48_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 240: return expressions_82486421(in[0], in[1]);
#endif
#if defined ALL
  case 241: return expressions_96972207(in[0], in[1]);
#endif
#if defined ALL
  case 242: return expressions_97008694(in[0], in[1]);
#endif
#if defined ALL
  case 243: return expressions_58354267(a16_u32 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 244: return expressions_5526257(in[0]);
#endif
#if defined ALL
  case 245: return expressions_55919169(in[0]);
#endif
#if defined ALL
  case 246: return expressions_11882813(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 247: return expressions_28818055(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 248: return expressions_95602974(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 249: return expressions_72502568(in[0], in[1]);
#endif
#if defined ALL
  case 250: return expressions_72670129(in[0], in[1]);
#endif
#if defined ALL
  case 251: return expressions_87024523(in[0], in[1]);
#endif
#if defined ALL
  case 252: return expressions_12107382(in[0], in[1]);
#endif
#if defined ALL
  case 253: return expressions_91297543(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 254: return expressions_2601925(in[0], in[1]);
#endif
#if defined ALL
  case 255: return expressions_62040612(in[0], in[1]);
#endif
#if defined ALL
  case 256: return expressions_6642011(in[0], in[1]);
#endif
  case 257: return expressions_5590151(in[0]);
#if defined ALL
  case 258: return expressions_64103554(in[0]);
#endif
#if defined ALL
  case 259: return expressions_9332896(in[0]);
#endif
#if defined ALL
  case 260: return expressions_1724843(in[0], in[1]);
#endif
#if defined ALL
  case 261: return expressions_42207144(in[0], in[1]);
#endif
#if defined ALL
  case 262: return expressions_5920547(in[0], in[1]);
#endif
#if defined ALL
  case 263: return expressions_7961362(in[0], in[1]);
#endif
  case 264: return expressions_1029175(in[0]);
#if defined ALL
  case 265: return expressions_20006574(in[0]);
#endif
#if defined ALL
  case 266: return expressions_22058145(in[0]);
#endif
  case 267: return expressions_376354(in[0]);
#if defined ALL
  case 268: return expressions_39501211(in[0]);
#endif
#if defined ALL
  case 269: return expressions_84377986(in[0]);
#endif
#if defined ALL
  case 270: return expressions_89371027(in[0]);
#endif
#if defined ALL
  case 271: return expressions_85460201(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 272: return expressions_4139857(in[0], in[1]);
#endif
#if defined ALL
  case 273: return expressions_43040982(in[0], in[1]);
#endif
#if defined ALL
  case 274: return expressions_57920996(in[0], in[1]);
#endif
#if defined ALL
  case 275: return expressions_75578859(in[0], in[1]);
#endif
#if defined ALL
  case 276: return expressions_85850610(in[0], in[1]);
#endif
#if defined ALL
  case 277: return expressions_88500049(in[0], in[1]);
#endif
#if defined ALL
  case 278: return expressions_93992768(in[0], in[1]);
#endif
#if defined ALL
  case 279: return expressions_34804121(in[0]);
#endif
#if defined ALL
  case 280: return expressions_73773603(in[0]);
#endif
#if defined ALL
  case 281: return expressions_38421885(in[0]);
#endif
#if defined ALL
  case 282: return expressions_4873683(in[0]);
#endif
#if defined ALL
  case 283: return expressions_89242859(in[0]);
#endif
#if defined ALL
  case 284: return expressions_63946013(in[0]);
#endif
#if defined ALL
  case 285: return expressions_68827275(in[0]);
#endif
#if defined ALL
  case 286: return expressions_71846788(in[0]);
#endif
#if defined ALL
  case 287: return expressions_7746153(in[0]);
#endif
#if defined ALL
  case 288: return expressions_83280561(in[0]);
#endif
#if defined ALL
  case 289: return expressions_10939483(in[0], in[1]);
#endif
  case 290: return expressions_28546132(in[0], in[1]);
#if defined ALL
  case 291: return expressions_40057976(in[0], in[1]);
#endif
#if defined ALL
  case 292: return expressions_4600138(in[0], in[1]);
#endif
  case 293: return expressions_38198628(in[0]);
#if defined ALL
  case 294: return expressions_78593374(in[0]);
#endif
#if defined ALL
  case 295: return expressions_17059249(in[0]);
#endif
#if defined ALL
  case 296: return expressions_25681831(in[0]);
#endif
#if defined ALL
  case 297: return expressions_26217604(in[0]);
#endif
#if defined ALL
  case 298: return expressions_34673803(in[0]);
#endif
  case 299: return expressions_507471(in[0]);
#if defined ALL
  case 300: return expressions_73582749(in[0]);
#endif
#if defined ALL
  case 301: return expressions_87316626(in[0]);
#endif
#if defined ALL
  case 302: return expressions_45158847(in[0]);
#endif
#if defined ALL
  case 303: return expressions_81360078(in[0]);
#endif
#if defined ALL
  case 304: return expressions_2091442(in[0], in[1]);
#endif
#if defined ALL
  case 305: return expressions_3864628(in[0], in[1]);
#endif
#if defined ALL
  case 306: return expressions_67403576(in[0], in[1]);
#endif
#if defined ALL
  case 307: return expressions_84339074(in[0], in[1]);
#endif
#if defined ALL
  case 308: return expressions_88952366(in[0], in[1]);
#endif
#if defined ALL
  case 309: return expressions_48857441(in[0], in[1]);
#endif
#if defined ALL
  case 310: return expressions_62286446(in[0], in[1]);
#endif
#if defined ALL
  case 311: return expressions_67513179(in[0], in[1]);
#endif
#if defined ALL
  case 312: return expressions_74392038(in[0], in[1]);
#endif
#if defined ALL
  case 313: return expressions_76739668(in[0], in[1]);
#endif
#if defined ALL
  case 314: return expressions_99678455(in[0], in[1]);
#endif
#if defined ALL
  case 315: return expressions_11458693(in[0]);
#endif
#if defined ALL
  case 316: return expressions_60891711(in[0]);
#endif
#if defined ALL
  case 317: return expressions_52735694(in[0], in[1]);
#endif
#if defined ALL
  case 318: return expressions_55730369(in[0], in[1]);
#endif
#if defined ALL
  case 319: return expressions_68285143(in[0], in[1]);
#endif
  case 320: return expressions_74390744(in[0], in[1]);
#if defined ALL
  case 321: return expressions_89931(in[0], in[1]);
#endif
  case 322: return expressions_429715(in[0], in[1], in[2]);
#if defined ALL
  case 323: return expressions_67401523(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 324: return expressions_14016267(in[0], in[1]);
#endif
#if defined ALL
  case 325: return expressions_21851538(in[0], in[1]);
#endif
#if defined ALL
  case 326: return expressions_28284829(in[0], in[1]);
#endif
#if defined ALL
  case 327: return expressions_35813672(in[0], in[1]);
#endif
#if defined ALL
  case 328: return expressions_44302631(in[0], in[1]);
#endif
#if defined ALL
  case 329: return expressions_60320433(in[0], in[1]);
#endif
#if defined ALL
  case 330: return expressions_62658870(in[0], in[1]);
#endif
#if defined ALL
  case 331: return expressions_82731168(in[0], in[1]);
#endif
#if defined ALL
  case 332: return expressions_51323893(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 333: return expressions_90195279(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 334: return expressions_11920871(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 335: return expressions_12579966(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 336: return expressions_87599197(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 337: return expressions_6606314(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 338: return expressions_66669575(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 339: return expressions_74666654(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 340: return expressions_75928840(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 341: return expressions_80814993(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 342: return expressions_71849509(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 343: return expressions_88776863(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 344: return expressions_17965357(in[0], in[1]);
#endif
#if defined ALL
  case 345: return expressions_2007680(in[0], in[1]);
#endif
#if defined ALL
  case 346: return expressions_91370555(in[0], in[1]);
#endif
#if defined ALL
  case 347: return expressions_76296252(in[0], in[1]);
#endif
#if defined ALL
  case 348: return expressions_91798278(in[0], in[1]);
#endif
#if defined ALL
  case 349: return expressions_25875822(in[0], in[1]);
#endif
#if defined ALL
  case 350: return expressions_41918420(in[0], in[1]);
#endif
#if defined ALL
  case 351: return expressions_1258584(in[0], in[1]);
#endif
#if defined ALL
  case 352: return expressions_13038811(in[0], in[1]);
#endif
#if defined ALL
  case 353: return expressions_41018359(in[0], in[1]);
#endif
#if defined ALL
  case 354: return expressions_8710789(in[0], in[1]);
#endif
#if defined ALL
  case 355: return expressions_87363405(in[0], in[1]);
#endif
#if defined ALL
  case 356: return expressions_33067242(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 357: return expressions_50133328(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 358: return expressions_35619818(in[0], in[1]);
#endif
#if defined ALL
  case 359: return expressions_37205852(in[0], in[1]);
#endif
#if defined ALL
  case 360: return expressions_4717833(in[0], in[1]);
#endif
  case 361: return expressions_47282800(in[0], in[1]);
#if defined ALL
  case 362: return expressions_576673(in[0], in[1]);
#endif
#if defined ALL
  case 363: return expressions_60521285(in[0], in[1]);
#endif
#if defined ALL
  case 364: return expressions_64726090(in[0], in[1]);
#endif
#if defined ALL
  case 365: return expressions_1533198(in[0], in[1]);
#endif
#if defined ALL
  case 366: return expressions_51616559(in[0], in[1]);
#endif
#if defined ALL
  case 367: return expressions_51793440(in[0], in[1]);
#endif
#if defined ALL
  case 368: return expressions_56011190(in[0], in[1]);
#endif
#if defined ALL
  case 369: return expressions_59233465(in[0], in[1]);
#endif
#if defined ALL
  case 370: return expressions_222079(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 371: return expressions_23578489(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 372: return expressions_30718326(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 373: return expressions_32462304(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 374: return expressions_3398546(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 375: return expressions_34455535(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 376: return expressions_4297938(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 377: return expressions_48393045(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 378: return expressions_6520478(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL && defined __GNUC__
  case 379: return expressions_58004627(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 380: return expressions_7856182(in[0], in[1]);
#endif
#if defined ALL
  case 381: return expressions_53720914(in[0], in[1]);
#endif
#if defined ALL
  case 382: return expressions_95713256(in[0], in[1]);
#endif
#if defined ALL
  case 383: return expressions_10004282(in[0], in[1]);
#endif
#if defined ALL
  case 384: return expressions_22753408(in[0], in[1]);
#endif
#if defined ALL
  case 385: return expressions_38526956(in[0], in[1]);
#endif
  case 386: return expressions_43777231(in[0], in[1]);
#if defined ALL
  case 387: return expressions_77398870(in[0], in[1]);
#endif
#if defined ALL
  case 388: return expressions_94204761(in[0], in[1]);
#endif
#if defined ALL
  case 389: return expressions_16298549(in[0]);
#endif
#if defined ALL
  case 390: return expressions_19591147(in[0], in[1]);
#endif
#if defined ALL
  case 391: return expressions_11101237(in[0], in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 392: return expressions_12745625(in[0], in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 393: return expressions_1642875(in[0], in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 394: return expressions_19270312(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 395: return expressions_57060882(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 396: return expressions_64215069(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 397: return expressions_1164799(in[0]);
#endif
#if defined ALL
  case 398: return expressions_7779677(in[0]);
#endif
#if defined ALL
  case 399: return expressions_96065437(in[0]);
#endif
#if defined ALL
  case 400: return expressions_12933071(in[0]);
#endif
#if defined ALL
  case 401: return expressions_28328181(in[0]);
#endif
#if defined ALL
  case 402: return expressions_32427258(in[0]);
#endif
#if defined ALL
  case 403: return expressions_24513267(in[0]);
#endif
#if defined ALL
  case 404: return expressions_62425929(in[0]);
#endif
#if defined ALL
  case 405: return expressions_75534800(in[0]);
#endif
#if defined ALL
  case 406: return expressions_29204(in[0]);
#endif
  case 407: return expressions_43861387(in[0]);
#if defined ALL
  case 408: return expressions_14300600(in[0]);
#endif
#if defined ALL
  case 409: return expressions_21479863(in[0]);
#endif
#if defined ALL
  case 410: return expressions_41789076(in[0]);
#endif
#if defined ALL
  case 411: return expressions_44004507(in[0]);
#endif
  case 412: return expressions_8473152(in[0]);
#if defined ALL
  case 413: return expressions_87373954(in[0]);
#endif
#if defined ALL
  case 414: return expressions_29822982(in[0]);
#endif
#if defined ALL
  case 415: return expressions_18783081(in[0], in[1]);
#endif
#if defined ALL
  case 416: return expressions_58162003(in[0], in[1]);
#endif
#if defined ALL
  case 417: return expressions_22869452(in[0]);
#endif
#if defined ALL
  case 418: return expressions_6114166(in[0]);
#endif
#if defined ALL
  case 419: return expressions_92602051(in[0]);
#endif
#if defined ALL
  case 420: return expressions_20388937(in[0], in[1]);
#endif
#if defined ALL
  case 421: return expressions_33138675(in[0], in[1]);
#endif
#if defined ALL
  case 422: return expressions_4556190(in[0], in[1]);
#endif
#if defined ALL
  case 423: return expressions_49175263(in[0], in[1]);
#endif
#if defined ALL
  case 424: return expressions_53390032(in[0], in[1]);
#endif
#if defined ALL
  case 425: return expressions_92446406(in[0], in[1]);
#endif
#if defined ALL
  case 426: return expressions_38171873(in[0], in[1]);
#endif
#if defined ALL
  case 427: return expressions_48463598(in[0], in[1]);
#endif
#if defined ALL
  case 428: return expressions_63157186(in[0], in[1]);
#endif
#if defined ALL
  case 429: return expressions_78739419(in[0], in[1]);
#endif
#if defined ALL
  case 430: return expressions_91070420(in[0], in[1]);
#endif
  case 431: return expressions_14568615(in[0], in[1], in[2]);
#if defined ALL
  case 432: return expressions_16727812(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 433: return expressions_19947697(in[0], in[1], in[2]);
#endif
  case 434: return expressions_3075848(in[0], in[1], in[2]);
#if defined ALL
  case 435: return expressions_32606398(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 436: return expressions_48642962(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 437: return expressions_4987066(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 438: return expressions_53923229(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 439: return expressions_96108427(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 440: return expressions_2133848(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 441: return expressions_25743026(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 442: return expressions_45959057(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 443: return expressions_50279070(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 444: return expressions_6221800(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 445: return expressions_76364040(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 446: return expressions_20627552(in[0]);
#endif
#if defined ALL
  case 447: return expressions_21606905(in[0]);
#endif
#if defined ALL
  case 448: return expressions_59597530(in[0]);
#endif
#if defined ALL
  case 449: return expressions_48004733(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 450: return expressions_53229640(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 451: return expressions_8813340(in[0], in[1], in[2]);
#endif
  case 452: return expressions_98928990(in[0], in[1], in[2]);
#if defined ALL
  case 453: return expressions_1554868(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 454: return expressions_16510721(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 455: return expressions_22970638(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 456: return expressions_2869515(in[0], in[1], in[2], in[3]);
#endif
  case 457: return expressions_40571693(in[0], in[1], in[2], in[3]);
#if defined ALL
  case 458: return expressions_50131295(in[0]);
#endif
#if defined ALL
  case 459: return expressions_9838190(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 460: return expressions_34056315(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 461: return expressions_8164908(in[0]);
#endif
#if defined ALL
  case 462: return expressions_17753242(in[0], in[1]);
#endif
#if defined ALL
  case 463: return expressions_77070265(in[0], in[1]);
#endif
#if defined ALL
  case 464: return expressions_95594627(in[0], in[1]);
#endif
#if defined ALL
  case 465: return expressions_10087686(in[0], in[1]);
#endif
#if defined ALL
  case 466: return expressions_17244169(in[0], in[1]);
#endif
#if defined ALL
  case 467: return expressions_42397357(in[0], in[1]);
#endif
#if defined ALL
  case 468: return expressions_52080572(in[0], in[1]);
#endif
#if defined ALL
  case 469: return expressions_5291313(in[0], in[1]);
#endif
  case 470: return expressions_6615998(in[0], in[1]);
#if defined ALL
  case 471: return expressions_80753706(in[0], in[1]);
#endif
#if defined ALL
  case 472: return expressions_96252191(in[0], in[1]);
#endif
#if defined ALL
  case 473: return expressions_98196496(in[0], in[1]);
#endif
#if defined ALL
  case 474: return expressions_70067009(in[0], in[1]);
#endif
#if defined ALL
  case 475: return expressions_67535379(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 476: return expressions_70513692(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 477: return expressions_84966694(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 478: return expressions_1540169(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 479: return expressions_38476181(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 480: return expressions_49201081(in[0], in[1], in[2]);
#endif
  case 481: return expressions_51233327(in[0], in[1], in[2]);
#if defined ALL
  case 482: return expressions_20328938(in[0], in[1]);
#endif
#if defined ALL
  case 483: return expressions_62419792(in[0], in[1]);
#endif
#if defined ALL
  case 484: return expressions_82765001(in[0], in[1]);
#endif
#if defined ALL
  case 485: return expressions_98266611(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 486: return expressions_6252682(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 487: return expressions_96808775(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 488: return expressions_3115100(in[0], in[1], expressions_3115100_argument2[in[2]], expressions_3115100_argument3[in[3]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 489: return expressions_56218451(in[0], in[1], expressions_56218451_argument2[in[2]], expressions_56218451_argument3[in[3]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 490: return expressions_67804508(in[0], in[1], expressions_67804508_argument2[in[2]], expressions_67804508_argument3[in[3]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 491: return expressions_90096842(in[0], in[1], expressions_90096842_argument2[in[2]], expressions_90096842_argument3[in[3]]);
#endif
#if defined ALL
  case 492: return expressions_18327779(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 493: return expressions_68939865(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 494: return expressions_27649632(in[0], in[1]);
#endif
#if defined ALL
  case 495: return expressions_17025793(in[0], in[1]);
#endif
#if defined ALL
  case 496: return expressions_42157208(in[0], in[1]);
#endif
#if defined ALL
  case 497: return expressions_63493563(in[0], in[1]);
#endif
#if defined ALL
  case 498: return expressions_1522803(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 499: return expressions_6047701(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 500: return expressions_64477213(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 501: return expressions_69550354(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 502: return expressions_78451716(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 503: return expressions_88737035(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 504: return expressions_11939420(in[0]);
#endif
#if defined ALL
  case 505: return expressions_15974227(in[0]);
#endif
#if defined ALL
  case 506: return expressions_21590597(in[0]);
#endif
#if defined ALL
  case 507: return expressions_39222090(in[0]);
#endif
#if defined ALL
  case 508: return expressions_8592522(in[0]);
#endif
#if defined ALL
  case 509: return expressions_87221104(in[0]);
#endif
#if defined ALL
  case 510: return expressions_51371866(in[0]);
#endif
#if defined ALL
  case 511: return expressions_55036793(in[0]);
#endif
#if defined ALL
  case 512: return expressions_92859843(in[0]);
#endif
#if defined ALL
  case 513: return expressions_15925844(in[0], in[1], in[2]);
#endif
  case 514: return expressions_48697825(in[0], in[1], in[2]);
#if defined ALL
  case 515: return expressions_57893614(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 516: return expressions_87282807(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 517: return series_11234762(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 518: return series_132828(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 519: return series_30493659(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 520: return series_31731533(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 521: return series_44291937(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 522: return series_52471662(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 523: return series_68899064(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 524: return series_82352375(in[0], in[1], in[2]);
#endif
  case 525: return series_47739282(in[0], in[1]);
#if defined ALL
  case 526: return series_62093992(in[0], in[1]);
#endif
#if defined ALL
  case 527: return series_79930023(in[0], in[1]);
#endif
#if defined ALL
  case 528: return series_23842387(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 529: return series_60662246(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 530: return series_62705385(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 531: return series_65651041(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 532: return series_39651326(in[0], in[1]);
#endif
#if defined ALL
  case 533: return series_64846183(in[0], in[1]);
#endif
#if defined ALL
  case 534: return series_7131300(in[0], in[1]);
#endif
#if defined ALL
  case 535: return series_72248424(in[0], in[1]);
#endif
#if defined ALL
  case 536: return series_10981187(in[0], in[1]);
#endif
#if defined ALL
  case 537: return series_57874784(in[0], in[1]);
#endif
#if defined ALL
  case 538: return series_7330542(in[0], in[1]);
#endif
#if defined ALL
  case 539: return series_7674196(in[0], in[1]);
#endif
  case 540: return series_82449145(in[0], in[1]);
#if defined ALL
  case 541: return series_95935222(in[0], in[1]);
#endif
#if defined ALL
  case 542: return series_28271840(in[0], in[1]);
#endif
#if defined ALL
  case 543: return series_52835948(in[0], in[1]);
#endif
#if defined ALL
  case 544: return series_90781398(in[0], in[1]);
#endif
#if defined ALL
  case 545: return series_4787915(in[0], in[1]);
#endif
#if defined ALL
  case 546: return series_59097442(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 547: return series_25120404(in[0], in[1]);
#endif
  case 548: return series_29765634(in[0], in[1]);
#if defined ALL
  case 549: return series_26352871(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 550: return series_43418717(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 551: return series_64224708(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 552: return series_58082103(in[0], in[1]);
#endif
#if defined ALL
  case 553: return series_74717414(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 554: return series_21895871(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 555: return series_79754250(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 556: return series_96402693(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 557: return series_97369136(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 558: return series_25312930(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 559: return series_42391425(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 560: return series_72796440(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 561: return series_72900559(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 562: return series_25838117(in[0], in[1]);
#endif
#if defined ALL
  case 563: return series_28847658(in[0], in[1]);
#endif
#if defined ALL
  case 564: return series_33176755(in[0], in[1]);
#endif
#if defined ALL
  case 565: return series_33343676(in[0], in[1]);
#endif
#if defined ALL
  case 566: return series_49063433(in[0], in[1]);
#endif
#if defined ALL
  case 567: return series_79501200(in[0], in[1]);
#endif
#if defined ALL
  case 568: return series_9073752(in[0], in[1]);
#endif
#if defined ALL
  case 569: return series_9888596(in[0], in[1]);
#endif
#if defined ALL
  case 570: return series_17149923(in[0], in[1]);
#endif
#if defined ALL
  case 571: return series_25313260(in[0], in[1]);
#endif
#if defined ALL
  case 572: return series_40839894(in[0], in[1]);
#endif
#if defined ALL
  case 573: return series_38221287(in[0], in[1]);
#endif
#if defined ALL
  case 574: return series_90398429(in[0], in[1]);
#endif
#if defined ALL
  case 575: return series_55241705(in[0]);
#endif
#if defined ALL
  case 576: return series_6415596(in[0]);
#endif
#if defined ALL
  case 577: return series_20541288(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 578: return series_5345626(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 579: return series_55721305(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 580: return series_9926984(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 581: return series_13213323(in[0], in[1]);
#endif
#if defined ALL
  case 582: return series_71135294(in[0], in[1]);
#endif
#if defined ALL
  case 583: return series_89798660(in[0], in[1]);
#endif
#if defined ALL
  case 584: return series_12452267(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 585: return series_28462097(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 586: return series_44888864(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 587: return series_59354937(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 588: return series_85964186(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 589: return series_17503814(in[0], in[1]);
#endif
#if defined ALL
  case 590: return series_46538693(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 591: return series_84460415(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 592: return series_15144119(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 593: return series_33766797(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 594: return series_61238988(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 595: return series_79869942(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 596: return series_1273811(in[0]);
#endif
#if defined ALL
  case 597: return series_18103853(in[0]);
#endif
#if defined ALL
  case 598: return series_57850552(in[0]);
#endif
#if defined ALL
  case 599: return series_66791615(in[0]);
#endif
#if defined ALL
  case 600: return series_9520114(in[0]);
#endif
#if defined ALL
  case 601: return series_4767131(in[0]);
#endif
#if defined ALL
  case 602: return series_65530393(in[0]);
#endif
#if defined ALL
  case 603: return series_43450170(in[0]);
#endif
#if defined ALL
  case 604: return series_17430649(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 605: return series_24634230(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 606: return series_35922499(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 607: return series_37041248(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 608: return series_38971247(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 609: return series_3950974(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 610: return series_88202842(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 611: return series_93984075(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 612: return series_51776166(in[0], in[1]);
#endif
  case 613: return series_89730076(in[0], in[1]);
#if defined ALL
  case 614: return series_33471552(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 615: return series_51140195(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 616: return series_80824314(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 617: return series_4342873(in[0], in[1]);
#endif
#if defined ALL
  case 618: return series_50963807(in[0], in[1]);
#endif
#if defined ALL
  case 619: return series_62600777(in[0], in[1]);
#endif
#if defined ALL
  case 620: return series_88753637(in[0], in[1]);
#endif
  case 621: return series_1380669(in[0], in[1], in[2], in[3]);
#if defined ALL
  case 622: return series_32476561(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 623: return series_48147107(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 624: return series_51871104(in[0], in[1], in[2], in[3]);
#endif
  case 625: return series_60846764(in[0], in[1], in[2], in[3]);
#if defined ALL
  case 626: return series_75806389(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 627: return series_99808790(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 628: return series_1752766(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 629: return series_48501238(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 630: return series_54911993(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 631: return series_56008815(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 632: return series_59239008(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 633: return series_98585434(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 634: return series_16625492(in[0], in[1]);
#endif
#if defined ALL
  case 635: return series_55620334(in[0], in[1]);
#endif
#if defined ALL
  case 636: return series_72432353(in[0], in[1]);
#endif
#if defined ALL
  case 637: return series_73025912(in[0], in[1]);
#endif
#if defined ALL
  case 638: return series_9395792(in[0], in[1]);
#endif
#if defined ALL
  case 639: return series_37375013(in[0]);
#endif
#if defined ALL
  case 640: return series_55022890(in[0]);
#endif
#if defined ALL
  case 641: return series_55874591(in[0]);
#endif
#if defined ALL
  case 642: return series_25116186(in[0], in[1]);
#endif
#if defined ALL
  case 643: return series_76244512(in[0], in[1]);
#endif
#if defined ALL
  case 644: return series_41601736(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 645: return series_93819890(in[0], in[1], in[2], in[3]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"expansions_22378403", 0, expansions_22378403_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_39952025", 1, expansions_39952025_inputs, 10, 3, 0, 0},
#endif
#if defined __SIZEOF_INT128__
    {"expansions_62682836", 2, expansions_62682836_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_70078049", 3, expansions_70078049_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_78593646", 4, expansions_78593646_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_49219929", 5, expansions_49219929_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_64754019", 6, expansions_64754019_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_38508945", 7, expansions_38508945_inputs, 12, 4, 0, 0},
#endif
    {"expansions_68890916", 8, expansions_68890916_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expansions_76332075", 9, expansions_76332075_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_54047307", 10, expansions_54047307_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_58762856", 11, expansions_58762856_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_91960561", 12, expansions_91960561_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_97075710", 13, expansions_97075710_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_19244479", 14, expansions_19244479_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_65547781", 15, expansions_65547781_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"expansions_43401347", 16, expansions_43401347_inputs, 12, 3, expansions_43401347_palette, expansions_43401347_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"expansions_85909945", 17, expansions_85909945_inputs, 12, 3, expansions_85909945_palette, expansions_85909945_arrays},
#endif
#if defined ALL
    {"expansions_39791373", 18, expansions_39791373_inputs, 12, 5, expansions_39791373_palette, expansions_39791373_arrays},
#endif
#if defined ALL
    {"expansions_43900418", 19, expansions_43900418_inputs, 12, 5, expansions_43900418_palette, expansions_43900418_arrays},
#endif
#if defined ALL
    {"expansions_582168", 20, expansions_582168_inputs, 12, 5, expansions_582168_palette, expansions_582168_arrays},
#endif
#if defined ALL
    {"expansions_92598036", 21, expansions_92598036_inputs, 12, 5, expansions_92598036_palette, expansions_92598036_arrays},
#endif
#if defined ALL
    {"expansions_93472952", 22, expansions_93472952_inputs, 12, 5, expansions_93472952_palette, expansions_93472952_arrays},
#endif
#if defined ALL
    {"expansions_33030244", 23, expansions_33030244_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_49998558", 24, expansions_49998558_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_78832711", 25, expansions_78832711_inputs, 12, 3, 0, 0},
#endif
    {"expansions_41809910", 26, expansions_41809910_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expansions_42539075", 27, expansions_42539075_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_54591087", 28, expansions_54591087_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_58560096", 29, expansions_58560096_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_59506681", 30, expansions_59506681_inputs, 12, 4, 0, 0},
#endif
    {"expansions_827055", 31, expansions_827055_inputs, 12, 4, 0, 0},
#if defined ALL && defined __GNUC__
    {"expansions_30675396", 32, expansions_30675396_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expansions_71209726", 33, expansions_71209726_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expansions_73822297", 34, expansions_73822297_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expansions_86687820", 35, expansions_86687820_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_12504879", 36, expansions_12504879_inputs, 12, 4, expansions_12504879_palette, expansions_12504879_arrays},
#endif
#if defined ALL
    {"expansions_85054101", 37, expansions_85054101_inputs, 12, 4, expansions_85054101_palette, expansions_85054101_arrays},
#endif
    {"expansions_14796762", 38, expansions_14796762_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expansions_44120387", 39, expansions_44120387_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_57926393", 40, expansions_57926393_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_24525910", 41, expansions_24525910_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_27840345", 42, expansions_27840345_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_40589283", 43, expansions_40589283_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_50801642", 44, expansions_50801642_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expansions_56083295", 45, expansions_56083295_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expansions_63583824", 46, expansions_63583824_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expansions_20473227", 47, expansions_20473227_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expansions_24802322", 48, expansions_24802322_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expansions_71118897", 49, expansions_71118897_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_16570368", 50, expansions_16570368_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_16871454", 51, expansions_16871454_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_23265809", 52, expansions_23265809_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_34023485", 53, expansions_34023485_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_47665202", 54, expansions_47665202_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_6480802", 55, expansions_6480802_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_72731051", 56, expansions_72731051_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_28039102", 57, expansions_28039102_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_33931281", 58, expansions_33931281_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_75898795", 59, expansions_75898795_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_83961394", 60, expansions_83961394_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_54812954", 61, expansions_54812954_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_80992899", 62, expansions_80992899_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_98435513", 63, expansions_98435513_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_79298905", 64, expansions_79298905_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_63979166", 65, expansions_63979166_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_77818404", 66, expansions_77818404_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_30965681", 67, expansions_30965681_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_43849362", 68, expansions_43849362_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_77432843", 69, expansions_77432843_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expansions_99479481", 70, expansions_99479481_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_16081007", 71, expansions_16081007_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_90062933", 72, expansions_90062933_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expansions_41891912", 73, expansions_41891912_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expansions_55308395", 74, expansions_55308395_inputs, 12, 3, 0, 0},
#endif
    {"expansions_55730674", 75, expansions_55730674_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expansions_98865489", 76, expansions_98865489_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expansions_24475249", 77, expansions_24475249_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expansions_66467531", 78, expansions_66467531_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_60267010", 79, expansions_60267010_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_99654456", 80, expansions_99654456_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_15591429", 81, expansions_15591429_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_32411658", 82, expansions_32411658_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_6232930", 83, expansions_6232930_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_70926889", 84, expansions_70926889_inputs, 12, 4, 0, 0},
#endif
#if defined __SIZEOF_INT128__
    {"expansions_79667884", 85, expansions_79667884_inputs, 12, 4, 0, 0},
#endif
#if defined __SIZEOF_INT128__
    {"expansions_89549075", 86, expansions_89549075_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_10895649", 87, expansions_10895649_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"expansions_86450331", 88, expansions_86450331_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_2442710", 89, expressions_2442710_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_29821872", 90, expressions_29821872_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_30986913", 91, expressions_30986913_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_3944366", 92, expressions_3944366_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_68941083", 93, expressions_68941083_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_76408852", 94, expressions_76408852_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_77366146", 95, expressions_77366146_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_79556237", 96, expressions_79556237_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_94972856", 97, expressions_94972856_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_14700292", 98, expressions_14700292_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_2325993", 99, expressions_2325993_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_49407153", 100, expressions_49407153_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_55742398", 101, expressions_55742398_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_78042664", 102, expressions_78042664_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_81332519", 103, expressions_81332519_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_95785757", 104, expressions_95785757_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_57468513", 105, expressions_57468513_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_61485934", 106, expressions_61485934_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_73355483", 107, expressions_73355483_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_25097783", 108, expressions_25097783_inputs, 12, 5, 0, 0},
#endif
    {"expressions_3732493", 109, expressions_3732493_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_42794808", 110, expressions_42794808_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_4615895", 111, expressions_4615895_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_57471508", 112, expressions_57471508_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_59384603", 113, expressions_59384603_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_65257244", 114, expressions_65257244_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_68662797", 115, expressions_68662797_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_71302318", 116, expressions_71302318_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_75271585", 117, expressions_75271585_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_827994", 118, expressions_827994_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_17472835", 119, expressions_17472835_inputs, 12, 3, 0, 0},
#endif
    {"expressions_31190860", 120, expressions_31190860_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_55296249", 121, expressions_55296249_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_6191922", 122, expressions_6191922_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_67981152", 123, expressions_67981152_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_73150710", 124, expressions_73150710_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_87670869", 125, expressions_87670869_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_14141645", 126, expressions_14141645_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_14404293", 127, expressions_14404293_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_28185802", 128, expressions_28185802_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_28759551", 129, expressions_28759551_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_2890537", 130, expressions_2890537_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_36669148", 131, expressions_36669148_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_46677488", 132, expressions_46677488_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_7896429", 133, expressions_7896429_inputs, 12, 4, 0, 0},
#endif
    {"expressions_85725670", 134, expressions_85725670_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_89981417", 135, expressions_89981417_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_323115", 136, expressions_323115_inputs, 12, 4, expressions_323115_palette, expressions_323115_arrays},
#endif
    {"expressions_60548815", 137, expressions_60548815_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_8914287", 138, expressions_8914287_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_14719236", 139, expressions_14719236_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_15245213", 140, expressions_15245213_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_16638731", 141, expressions_16638731_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_87145662", 142, expressions_87145662_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_91104433", 143, expressions_91104433_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_63226399", 144, expressions_63226399_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_49595624", 145, expressions_49595624_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_21359089", 146, expressions_21359089_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_5631238", 147, expressions_5631238_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_64158391", 148, expressions_64158391_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_7765261", 149, expressions_7765261_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_71824287", 150, expressions_71824287_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_35759461", 151, expressions_35759461_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_51905857", 152, expressions_51905857_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_1901652", 153, expressions_1901652_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_46527443", 154, expressions_46527443_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_595703", 155, expressions_595703_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_62188232", 156, expressions_62188232_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_66254535", 157, expressions_66254535_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_70742353", 158, expressions_70742353_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_78032280", 159, expressions_78032280_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_16865630", 160, expressions_16865630_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_20279531", 161, expressions_20279531_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_30835428", 162, expressions_30835428_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_45266888", 163, expressions_45266888_inputs, 12, 5, 0, 0},
#endif
    {"expressions_94270417", 164, expressions_94270417_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_34460462", 165, expressions_34460462_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_34650928", 166, expressions_34650928_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_49914853", 167, expressions_49914853_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_75701386", 168, expressions_75701386_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_98604073", 169, expressions_98604073_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_28669959", 170, expressions_28669959_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_36110856", 171, expressions_36110856_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_4689859", 172, expressions_4689859_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_5148413", 173, expressions_5148413_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_74023858", 174, expressions_74023858_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_78634532", 175, expressions_78634532_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_78811691", 176, expressions_78811691_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_94161182", 177, expressions_94161182_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_96394001", 178, expressions_96394001_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_23649769", 179, expressions_23649769_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_69994067", 180, expressions_69994067_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_42695187", 181, expressions_42695187_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_39585487", 182, expressions_39585487_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_44954304", 183, expressions_44954304_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_6790987", 184, expressions_6790987_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_77627737", 185, expressions_77627737_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_83273205", 186, expressions_83273205_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_84440058", 187, expressions_84440058_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_85855574", 188, expressions_85855574_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_14189633", 189, expressions_14189633_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_16393823", 190, expressions_16393823_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_31433479", 191, expressions_31433479_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_33346824", 192, expressions_33346824_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_34409587", 193, expressions_34409587_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_45055612", 194, expressions_45055612_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_6481157", 195, expressions_6481157_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_67006437", 196, expressions_67006437_inputs, 12, 3, 0, 0},
#endif
    {"expressions_67995114", 197, expressions_67995114_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_72317106", 198, expressions_72317106_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_8574563", 199, expressions_8574563_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_91683870", 200, expressions_91683870_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_98870801", 201, expressions_98870801_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_39441862", 202, expressions_39441862_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_49240298", 203, expressions_49240298_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_52903369", 204, expressions_52903369_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_60924887", 205, expressions_60924887_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_66716112", 206, expressions_66716112_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_85995969", 207, expressions_85995969_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_90726259", 208, expressions_90726259_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_15179413", 209, expressions_15179413_inputs, 12, 5, 0, 0},
#endif
    {"expressions_34890380", 210, expressions_34890380_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_43354755", 211, expressions_43354755_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_85887414", 212, expressions_85887414_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_33585879", 213, expressions_33585879_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_50700788", 214, expressions_50700788_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_5319543", 215, expressions_5319543_inputs, 12, 4, 0, 0},
#endif
    {"expressions_67799374", 216, expressions_67799374_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_68643323", 217, expressions_68643323_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_81523521", 218, expressions_81523521_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_2463674", 219, expressions_2463674_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_65765531", 220, expressions_65765531_inputs, 12, 5, 0, 0},
#endif
    {"expressions_13980085", 221, expressions_13980085_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_3357999", 222, expressions_3357999_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_34425644", 223, expressions_34425644_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_36649251", 224, expressions_36649251_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_48256662", 225, expressions_48256662_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_60415247", 226, expressions_60415247_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_65481533", 227, expressions_65481533_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_71543432", 228, expressions_71543432_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_82166558", 229, expressions_82166558_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_92607034", 230, expressions_92607034_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_74293062", 231, expressions_74293062_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_89655420", 232, expressions_89655420_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_3017880", 233, expressions_3017880_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_47042184", 234, expressions_47042184_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_40243466", 235, expressions_40243466_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_76484315", 236, expressions_76484315_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_8995140", 237, expressions_8995140_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_27833430", 238, expressions_27833430_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_73390729", 239, expressions_73390729_inputs, 12, 6, expressions_73390729_palette, expressions_73390729_arrays},
#endif
#if defined ALL
    {"expressions_82486421", 240, expressions_82486421_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_96972207", 241, expressions_96972207_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_97008694", 242, expressions_97008694_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_58354267", 243, expressions_58354267_inputs, 12, 5, expressions_58354267_palette, expressions_58354267_arrays},
#endif
#if defined ALL
    {"expressions_5526257", 244, expressions_5526257_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_55919169", 245, expressions_55919169_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_11882813", 246, expressions_11882813_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_28818055", 247, expressions_28818055_inputs, 11, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_95602974", 248, expressions_95602974_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_72502568", 249, expressions_72502568_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_72670129", 250, expressions_72670129_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_87024523", 251, expressions_87024523_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_12107382", 252, expressions_12107382_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_91297543", 253, expressions_91297543_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_2601925", 254, expressions_2601925_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_62040612", 255, expressions_62040612_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_6642011", 256, expressions_6642011_inputs, 12, 4, 0, 0},
#endif
    {"expressions_5590151", 257, expressions_5590151_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_64103554", 258, expressions_64103554_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_9332896", 259, expressions_9332896_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_1724843", 260, expressions_1724843_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_42207144", 261, expressions_42207144_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_5920547", 262, expressions_5920547_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_7961362", 263, expressions_7961362_inputs, 12, 4, 0, 0},
#endif
    {"expressions_1029175", 264, expressions_1029175_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_20006574", 265, expressions_20006574_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_22058145", 266, expressions_22058145_inputs, 12, 3, 0, 0},
#endif
    {"expressions_376354", 267, expressions_376354_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_39501211", 268, expressions_39501211_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_84377986", 269, expressions_84377986_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_89371027", 270, expressions_89371027_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_85460201", 271, expressions_85460201_inputs, 12, 5, expressions_85460201_palette, expressions_85460201_arrays},
#endif
#if defined ALL
    {"expressions_4139857", 272, expressions_4139857_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_43040982", 273, expressions_43040982_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_57920996", 274, expressions_57920996_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_75578859", 275, expressions_75578859_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_85850610", 276, expressions_85850610_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_88500049", 277, expressions_88500049_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_93992768", 278, expressions_93992768_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_34804121", 279, expressions_34804121_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_73773603", 280, expressions_73773603_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_38421885", 281, expressions_38421885_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_4873683", 282, expressions_4873683_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_89242859", 283, expressions_89242859_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_63946013", 284, expressions_63946013_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_68827275", 285, expressions_68827275_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_71846788", 286, expressions_71846788_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_7746153", 287, expressions_7746153_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_83280561", 288, expressions_83280561_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_10939483", 289, expressions_10939483_inputs, 12, 4, 0, 0},
#endif
    {"expressions_28546132", 290, expressions_28546132_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_40057976", 291, expressions_40057976_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_4600138", 292, expressions_4600138_inputs, 12, 4, 0, 0},
#endif
    {"expressions_38198628", 293, expressions_38198628_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_78593374", 294, expressions_78593374_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_17059249", 295, expressions_17059249_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_25681831", 296, expressions_25681831_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_26217604", 297, expressions_26217604_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_34673803", 298, expressions_34673803_inputs, 12, 3, 0, 0},
#endif
    {"expressions_507471", 299, expressions_507471_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_73582749", 300, expressions_73582749_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_87316626", 301, expressions_87316626_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_45158847", 302, expressions_45158847_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_81360078", 303, expressions_81360078_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_2091442", 304, expressions_2091442_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_3864628", 305, expressions_3864628_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_67403576", 306, expressions_67403576_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_84339074", 307, expressions_84339074_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_88952366", 308, expressions_88952366_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_48857441", 309, expressions_48857441_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_62286446", 310, expressions_62286446_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_67513179", 311, expressions_67513179_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_74392038", 312, expressions_74392038_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_76739668", 313, expressions_76739668_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_99678455", 314, expressions_99678455_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_11458693", 315, expressions_11458693_inputs, 12, 3, expressions_11458693_palette, expressions_11458693_arrays},
#endif
#if defined ALL
    {"expressions_60891711", 316, expressions_60891711_inputs, 12, 3, expressions_60891711_palette, expressions_60891711_arrays},
#endif
#if defined ALL
    {"expressions_52735694", 317, expressions_52735694_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_55730369", 318, expressions_55730369_inputs, 5, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_68285143", 319, expressions_68285143_inputs, 6, 4, 0, 0},
#endif
    {"expressions_74390744", 320, expressions_74390744_inputs, 6, 4, 0, 0},
#if defined ALL
    {"expressions_89931", 321, expressions_89931_inputs, 6, 4, 0, 0},
#endif
    {"expressions_429715", 322, expressions_429715_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_67401523", 323, expressions_67401523_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_14016267", 324, expressions_14016267_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_21851538", 325, expressions_21851538_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_28284829", 326, expressions_28284829_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_35813672", 327, expressions_35813672_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_44302631", 328, expressions_44302631_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_60320433", 329, expressions_60320433_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_62658870", 330, expressions_62658870_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_82731168", 331, expressions_82731168_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_51323893", 332, expressions_51323893_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_90195279", 333, expressions_90195279_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_11920871", 334, expressions_11920871_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_12579966", 335, expressions_12579966_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_87599197", 336, expressions_87599197_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_6606314", 337, expressions_6606314_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_66669575", 338, expressions_66669575_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_74666654", 339, expressions_74666654_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_75928840", 340, expressions_75928840_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_80814993", 341, expressions_80814993_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_71849509", 342, expressions_71849509_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_88776863", 343, expressions_88776863_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_17965357", 344, expressions_17965357_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_2007680", 345, expressions_2007680_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_91370555", 346, expressions_91370555_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_76296252", 347, expressions_76296252_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_91798278", 348, expressions_91798278_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_25875822", 349, expressions_25875822_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_41918420", 350, expressions_41918420_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_1258584", 351, expressions_1258584_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_13038811", 352, expressions_13038811_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_41018359", 353, expressions_41018359_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_8710789", 354, expressions_8710789_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_87363405", 355, expressions_87363405_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_33067242", 356, expressions_33067242_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_50133328", 357, expressions_50133328_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_35619818", 358, expressions_35619818_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_37205852", 359, expressions_37205852_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_4717833", 360, expressions_4717833_inputs, 12, 4, 0, 0},
#endif
    {"expressions_47282800", 361, expressions_47282800_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_576673", 362, expressions_576673_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_60521285", 363, expressions_60521285_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_64726090", 364, expressions_64726090_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_1533198", 365, expressions_1533198_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_51616559", 366, expressions_51616559_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_51793440", 367, expressions_51793440_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_56011190", 368, expressions_56011190_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_59233465", 369, expressions_59233465_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_222079", 370, expressions_222079_inputs, 12, 6, expressions_222079_palette, expressions_222079_arrays},
#endif
#if defined ALL
    {"expressions_23578489", 371, expressions_23578489_inputs, 12, 6, expressions_23578489_palette, expressions_23578489_arrays},
#endif
#if defined ALL
    {"expressions_30718326", 372, expressions_30718326_inputs, 12, 6, expressions_30718326_palette, expressions_30718326_arrays},
#endif
#if defined ALL
    {"expressions_32462304", 373, expressions_32462304_inputs, 12, 6, expressions_32462304_palette, expressions_32462304_arrays},
#endif
#if defined ALL
    {"expressions_3398546", 374, expressions_3398546_inputs, 12, 6, expressions_3398546_palette, expressions_3398546_arrays},
#endif
#if defined ALL
    {"expressions_34455535", 375, expressions_34455535_inputs, 12, 6, expressions_34455535_palette, expressions_34455535_arrays},
#endif
#if defined ALL
    {"expressions_4297938", 376, expressions_4297938_inputs, 12, 6, expressions_4297938_palette, expressions_4297938_arrays},
#endif
#if defined ALL
    {"expressions_48393045", 377, expressions_48393045_inputs, 12, 6, expressions_48393045_palette, expressions_48393045_arrays},
#endif
#if defined ALL
    {"expressions_6520478", 378, expressions_6520478_inputs, 12, 6, expressions_6520478_palette, expressions_6520478_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"expressions_58004627", 379, expressions_58004627_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expressions_7856182", 380, expressions_7856182_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_53720914", 381, expressions_53720914_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_95713256", 382, expressions_95713256_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_10004282", 383, expressions_10004282_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_22753408", 384, expressions_22753408_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_38526956", 385, expressions_38526956_inputs, 12, 4, 0, 0},
#endif
    {"expressions_43777231", 386, expressions_43777231_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_77398870", 387, expressions_77398870_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_94204761", 388, expressions_94204761_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_16298549", 389, expressions_16298549_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_19591147", 390, expressions_19591147_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_11101237", 391, expressions_11101237_inputs, 12, 7, 0, 0},
#endif
#if defined ALL
    {"expressions_12745625", 392, expressions_12745625_inputs, 12, 7, 0, 0},
#endif
#if defined ALL
    {"expressions_1642875", 393, expressions_1642875_inputs, 12, 7, 0, 0},
#endif
#if defined ALL
    {"expressions_19270312", 394, expressions_19270312_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_57060882", 395, expressions_57060882_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_64215069", 396, expressions_64215069_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_1164799", 397, expressions_1164799_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_7779677", 398, expressions_7779677_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_96065437", 399, expressions_96065437_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_12933071", 400, expressions_12933071_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_28328181", 401, expressions_28328181_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_32427258", 402, expressions_32427258_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_24513267", 403, expressions_24513267_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_62425929", 404, expressions_62425929_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_75534800", 405, expressions_75534800_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_29204", 406, expressions_29204_inputs, 12, 3, 0, 0},
#endif
    {"expressions_43861387", 407, expressions_43861387_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_14300600", 408, expressions_14300600_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_21479863", 409, expressions_21479863_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_41789076", 410, expressions_41789076_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_44004507", 411, expressions_44004507_inputs, 12, 3, 0, 0},
#endif
    {"expressions_8473152", 412, expressions_8473152_inputs, 12, 3, 0, 0},
#if defined ALL
    {"expressions_87373954", 413, expressions_87373954_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_29822982", 414, expressions_29822982_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_18783081", 415, expressions_18783081_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_58162003", 416, expressions_58162003_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_22869452", 417, expressions_22869452_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_6114166", 418, expressions_6114166_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_92602051", 419, expressions_92602051_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_20388937", 420, expressions_20388937_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_33138675", 421, expressions_33138675_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_4556190", 422, expressions_4556190_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_49175263", 423, expressions_49175263_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_53390032", 424, expressions_53390032_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_92446406", 425, expressions_92446406_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_38171873", 426, expressions_38171873_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_48463598", 427, expressions_48463598_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_63157186", 428, expressions_63157186_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_78739419", 429, expressions_78739419_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_91070420", 430, expressions_91070420_inputs, 12, 4, 0, 0},
#endif
    {"expressions_14568615", 431, expressions_14568615_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_16727812", 432, expressions_16727812_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_19947697", 433, expressions_19947697_inputs, 12, 5, 0, 0},
#endif
    {"expressions_3075848", 434, expressions_3075848_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_32606398", 435, expressions_32606398_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_48642962", 436, expressions_48642962_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_4987066", 437, expressions_4987066_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_53923229", 438, expressions_53923229_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_96108427", 439, expressions_96108427_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_2133848", 440, expressions_2133848_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_25743026", 441, expressions_25743026_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_45959057", 442, expressions_45959057_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_50279070", 443, expressions_50279070_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_6221800", 444, expressions_6221800_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_76364040", 445, expressions_76364040_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_20627552", 446, expressions_20627552_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_21606905", 447, expressions_21606905_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_59597530", 448, expressions_59597530_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_48004733", 449, expressions_48004733_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_53229640", 450, expressions_53229640_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_8813340", 451, expressions_8813340_inputs, 12, 5, 0, 0},
#endif
    {"expressions_98928990", 452, expressions_98928990_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_1554868", 453, expressions_1554868_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_16510721", 454, expressions_16510721_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_22970638", 455, expressions_22970638_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_2869515", 456, expressions_2869515_inputs, 12, 6, 0, 0},
#endif
    {"expressions_40571693", 457, expressions_40571693_inputs, 12, 6, 0, 0},
#if defined ALL
    {"expressions_50131295", 458, expressions_50131295_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_9838190", 459, expressions_9838190_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expressions_34056315", 460, expressions_34056315_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"expressions_8164908", 461, expressions_8164908_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_17753242", 462, expressions_17753242_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_77070265", 463, expressions_77070265_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_95594627", 464, expressions_95594627_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_10087686", 465, expressions_10087686_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_17244169", 466, expressions_17244169_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_42397357", 467, expressions_42397357_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_52080572", 468, expressions_52080572_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_5291313", 469, expressions_5291313_inputs, 12, 4, 0, 0},
#endif
    {"expressions_6615998", 470, expressions_6615998_inputs, 12, 4, 0, 0},
#if defined ALL
    {"expressions_80753706", 471, expressions_80753706_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_96252191", 472, expressions_96252191_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_98196496", 473, expressions_98196496_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_70067009", 474, expressions_70067009_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_67535379", 475, expressions_67535379_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_70513692", 476, expressions_70513692_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_84966694", 477, expressions_84966694_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_1540169", 478, expressions_1540169_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_38476181", 479, expressions_38476181_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_49201081", 480, expressions_49201081_inputs, 12, 5, 0, 0},
#endif
    {"expressions_51233327", 481, expressions_51233327_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_20328938", 482, expressions_20328938_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_62419792", 483, expressions_62419792_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_82765001", 484, expressions_82765001_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_98266611", 485, expressions_98266611_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_6252682", 486, expressions_6252682_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_96808775", 487, expressions_96808775_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_3115100", 488, expressions_3115100_inputs, 12, 6, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_56218451", 489, expressions_56218451_inputs, 12, 6, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_67804508", 490, expressions_67804508_inputs, 12, 6, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"expressions_90096842", 491, expressions_90096842_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"expressions_18327779", 492, expressions_18327779_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_68939865", 493, expressions_68939865_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_27649632", 494, expressions_27649632_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_17025793", 495, expressions_17025793_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_42157208", 496, expressions_42157208_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_63493563", 497, expressions_63493563_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"expressions_1522803", 498, expressions_1522803_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_6047701", 499, expressions_6047701_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_64477213", 500, expressions_64477213_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_69550354", 501, expressions_69550354_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_78451716", 502, expressions_78451716_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_88737035", 503, expressions_88737035_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_11939420", 504, expressions_11939420_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_15974227", 505, expressions_15974227_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_21590597", 506, expressions_21590597_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_39222090", 507, expressions_39222090_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_8592522", 508, expressions_8592522_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_87221104", 509, expressions_87221104_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_51371866", 510, expressions_51371866_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_55036793", 511, expressions_55036793_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_92859843", 512, expressions_92859843_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"expressions_15925844", 513, expressions_15925844_inputs, 12, 5, 0, 0},
#endif
    {"expressions_48697825", 514, expressions_48697825_inputs, 12, 5, 0, 0},
#if defined ALL
    {"expressions_57893614", 515, expressions_57893614_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"expressions_87282807", 516, expressions_87282807_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_11234762", 517, series_11234762_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_132828", 518, series_132828_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_30493659", 519, series_30493659_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_31731533", 520, series_31731533_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_44291937", 521, series_44291937_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_52471662", 522, series_52471662_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_68899064", 523, series_68899064_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_82352375", 524, series_82352375_inputs, 12, 5, 0, 0},
#endif
    {"series_47739282", 525, series_47739282_inputs, 12, 4, 0, 0},
#if defined ALL
    {"series_62093992", 526, series_62093992_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_79930023", 527, series_79930023_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_23842387", 528, series_23842387_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_60662246", 529, series_60662246_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_62705385", 530, series_62705385_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_65651041", 531, series_65651041_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_39651326", 532, series_39651326_inputs, 12, 4, series_39651326_palette, series_39651326_arrays},
#endif
#if defined ALL
    {"series_64846183", 533, series_64846183_inputs, 12, 4, series_64846183_palette, series_64846183_arrays},
#endif
#if defined ALL
    {"series_7131300", 534, series_7131300_inputs, 12, 4, series_7131300_palette, series_7131300_arrays},
#endif
#if defined ALL
    {"series_72248424", 535, series_72248424_inputs, 12, 4, series_72248424_palette, series_72248424_arrays},
#endif
#if defined ALL
    {"series_10981187", 536, series_10981187_inputs, 12, 4, series_10981187_palette, series_10981187_arrays},
#endif
#if defined ALL
    {"series_57874784", 537, series_57874784_inputs, 12, 4, series_57874784_palette, series_57874784_arrays},
#endif
#if defined ALL
    {"series_7330542", 538, series_7330542_inputs, 12, 4, series_7330542_palette, series_7330542_arrays},
#endif
#if defined ALL
    {"series_7674196", 539, series_7674196_inputs, 12, 4, series_7674196_palette, series_7674196_arrays},
#endif
    {"series_82449145", 540, series_82449145_inputs, 12, 4, series_82449145_palette, series_82449145_arrays},
#if defined ALL
    {"series_95935222", 541, series_95935222_inputs, 12, 4, series_95935222_palette, series_95935222_arrays},
#endif
#if defined ALL
    {"series_28271840", 542, series_28271840_inputs, 12, 4, series_28271840_palette, series_28271840_arrays},
#endif
#if defined ALL
    {"series_52835948", 543, series_52835948_inputs, 12, 4, series_52835948_palette, series_52835948_arrays},
#endif
#if defined ALL
    {"series_90781398", 544, series_90781398_inputs, 12, 4, series_90781398_palette, series_90781398_arrays},
#endif
#if defined ALL
    {"series_4787915", 545, series_4787915_inputs, 12, 4, series_4787915_palette, series_4787915_arrays},
#endif
#if defined ALL
    {"series_59097442", 546, series_59097442_inputs, 12, 4, series_59097442_palette, series_59097442_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"series_25120404", 547, series_25120404_inputs, 12, 4, series_25120404_palette, series_25120404_arrays},
#endif
    {"series_29765634", 548, series_29765634_inputs, 12, 4, series_29765634_palette, series_29765634_arrays},
#if defined ALL
    {"series_26352871", 549, series_26352871_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_43418717", 550, series_43418717_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_64224708", 551, series_64224708_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_58082103", 552, series_58082103_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_74717414", 553, series_74717414_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"series_21895871", 554, series_21895871_inputs, 12, 5, series_21895871_palette, series_21895871_arrays},
#endif
#if defined ALL
    {"series_79754250", 555, series_79754250_inputs, 12, 5, series_79754250_palette, series_79754250_arrays},
#endif
#if defined ALL
    {"series_96402693", 556, series_96402693_inputs, 12, 5, series_96402693_palette, series_96402693_arrays},
#endif
#if defined ALL
    {"series_97369136", 557, series_97369136_inputs, 12, 5, series_97369136_palette, series_97369136_arrays},
#endif
#if defined ALL
    {"series_25312930", 558, series_25312930_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"series_42391425", 559, series_42391425_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"series_72796440", 560, series_72796440_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"series_72900559", 561, series_72900559_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_25838117", 562, series_25838117_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_28847658", 563, series_28847658_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_33176755", 564, series_33176755_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_33343676", 565, series_33343676_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_49063433", 566, series_49063433_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_79501200", 567, series_79501200_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_9073752", 568, series_9073752_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_9888596", 569, series_9888596_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_17149923", 570, series_17149923_inputs, 12, 4, series_17149923_palette, series_17149923_arrays},
#endif
#if defined ALL
    {"series_25313260", 571, series_25313260_inputs, 12, 4, series_25313260_palette, series_25313260_arrays},
#endif
#if defined ALL
    {"series_40839894", 572, series_40839894_inputs, 12, 4, series_40839894_palette, series_40839894_arrays},
#endif
#if defined ALL
    {"series_38221287", 573, series_38221287_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_90398429", 574, series_90398429_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_55241705", 575, series_55241705_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"series_6415596", 576, series_6415596_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"series_20541288", 577, series_20541288_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_5345626", 578, series_5345626_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_55721305", 579, series_55721305_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_9926984", 580, series_9926984_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_13213323", 581, series_13213323_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_71135294", 582, series_71135294_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_89798660", 583, series_89798660_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_12452267", 584, series_12452267_inputs, 12, 5, series_12452267_palette, series_12452267_arrays},
#endif
#if defined ALL
    {"series_28462097", 585, series_28462097_inputs, 12, 5, series_28462097_palette, series_28462097_arrays},
#endif
#if defined ALL
    {"series_44888864", 586, series_44888864_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_59354937", 587, series_59354937_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_85964186", 588, series_85964186_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_17503814", 589, series_17503814_inputs, 12, 4, series_17503814_palette, series_17503814_arrays},
#endif
#if defined ALL
    {"series_46538693", 590, series_46538693_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_84460415", 591, series_84460415_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_15144119", 592, series_15144119_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_33766797", 593, series_33766797_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_61238988", 594, series_61238988_inputs, 12, 5, series_61238988_palette, series_61238988_arrays},
#endif
#if defined ALL
    {"series_79869942", 595, series_79869942_inputs, 12, 5, series_79869942_palette, series_79869942_arrays},
#endif
#if defined ALL
    {"series_1273811", 596, series_1273811_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"series_18103853", 597, series_18103853_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"series_57850552", 598, series_57850552_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"series_66791615", 599, series_66791615_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"series_9520114", 600, series_9520114_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"series_4767131", 601, series_4767131_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"series_65530393", 602, series_65530393_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"series_43450170", 603, series_43450170_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"series_17430649", 604, series_17430649_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_24634230", 605, series_24634230_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_35922499", 606, series_35922499_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_37041248", 607, series_37041248_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_38971247", 608, series_38971247_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_3950974", 609, series_3950974_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_88202842", 610, series_88202842_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_93984075", 611, series_93984075_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_51776166", 612, series_51776166_inputs, 12, 4, series_51776166_palette, series_51776166_arrays},
#endif
    {"series_89730076", 613, series_89730076_inputs, 12, 4, series_89730076_palette, series_89730076_arrays},
#if defined ALL
    {"series_33471552", 614, series_33471552_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_51140195", 615, series_51140195_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_80824314", 616, series_80824314_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"series_4342873", 617, series_4342873_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_50963807", 618, series_50963807_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_62600777", 619, series_62600777_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_88753637", 620, series_88753637_inputs, 12, 4, 0, 0},
#endif
    {"series_1380669", 621, series_1380669_inputs, 12, 6, series_1380669_palette, series_1380669_arrays},
#if defined ALL
    {"series_32476561", 622, series_32476561_inputs, 12, 6, series_32476561_palette, series_32476561_arrays},
#endif
#if defined ALL
    {"series_48147107", 623, series_48147107_inputs, 12, 6, series_48147107_palette, series_48147107_arrays},
#endif
#if defined ALL
    {"series_51871104", 624, series_51871104_inputs, 12, 6, series_51871104_palette, series_51871104_arrays},
#endif
    {"series_60846764", 625, series_60846764_inputs, 12, 6, series_60846764_palette, series_60846764_arrays},
#if defined ALL
    {"series_75806389", 626, series_75806389_inputs, 12, 6, series_75806389_palette, series_75806389_arrays},
#endif
#if defined ALL
    {"series_99808790", 627, series_99808790_inputs, 12, 6, series_99808790_palette, series_99808790_arrays},
#endif
#if defined ALL
    {"series_1752766", 628, series_1752766_inputs, 12, 5, series_1752766_palette, series_1752766_arrays},
#endif
#if defined ALL
    {"series_48501238", 629, series_48501238_inputs, 12, 5, series_48501238_palette, series_48501238_arrays},
#endif
#if defined ALL
    {"series_54911993", 630, series_54911993_inputs, 12, 5, series_54911993_palette, series_54911993_arrays},
#endif
#if defined ALL
    {"series_56008815", 631, series_56008815_inputs, 12, 5, series_56008815_palette, series_56008815_arrays},
#endif
#if defined ALL
    {"series_59239008", 632, series_59239008_inputs, 12, 5, series_59239008_palette, series_59239008_arrays},
#endif
#if defined ALL
    {"series_98585434", 633, series_98585434_inputs, 12, 5, series_98585434_palette, series_98585434_arrays},
#endif
#if defined ALL
    {"series_16625492", 634, series_16625492_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_55620334", 635, series_55620334_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_72432353", 636, series_72432353_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_73025912", 637, series_73025912_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_9395792", 638, series_9395792_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_37375013", 639, series_37375013_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"series_55022890", 640, series_55022890_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"series_55874591", 641, series_55874591_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"series_25116186", 642, series_25116186_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"series_76244512", 643, series_76244512_inputs, 12, 4, series_76244512_palette, series_76244512_arrays},
#endif
#if defined ALL
    {"series_41601736", 644, series_41601736_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"series_93819890", 645, series_93819890_inputs, 9, 6, 0, 0},
#endif
    {0},
};
static const struct Case *volatile first_case = cases;

NOINLINE int Bench(void) {
  int failures = 0;
  for (const struct Case *test = first_case; test->name; test++)
    failures += !Survives(test);
  return failures;
}

int main(int argc, char **argv) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = Recover}, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  int iterations = argc > 1 ? atoi(argv[1]) : 1, failures = Bench();
  for (int n = 1; n < iterations && !failures; n++)
    failures = Bench();
  return failures ? 255 : 100;
}
