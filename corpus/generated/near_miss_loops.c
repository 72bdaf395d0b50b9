// near_miss_loops: loops that one detail keeps from being transformed as usual. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O3 %{vector} -funroll-loops -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O3 %{vector} -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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

uint64_t a125_u64[125];
double a152_double[152];
uint32_t a226_u32[226];
uint16_t a24_u16[24];
uint16_t a36_u16[36];
float a37_float[37];
int16_t a56_i16[56];
int32_t a58_i32[58];
int32_t a72_i32[72];
int8_t a8_i8[8];
double b152_double[152];
int32_t b152_i32[152];
uint8_t b37_u8[37];
bool b48_bool[48];
int16_t b56_i16[56];
double b57_double[57];
uint8_t c154_u8[154];
int16_t c56_i16[56];
double c57_double[57];
uint8_t c99_u8[99];
bool d48_bool[48];
uint8_t d99_u8[99];
int8_t g_i8;
uint16_t g_u16;
uint32_t g_u32;
uint64_t g_u64;
uint8_t g_u8;
int16_t o_i16;
uint16_t p_u16;
uint32_t p_u32;
uint32_t q_u32;

#if defined ALL
NOINLINE uint8_t checksums_6802093(uint8_t crc, uint8_t data) {
  for (int32_t i = 0; i < 8; i++) {
    crc = (crc >> 1) ^ (((uint8_t)(crc ^ data) & 1) ? 1 : 0);
    data >>= 1;
  }
  g_u8 = data;
  return crc;
}
static const uint64_t checksums_6802093_inputs[] = {
    31, 185, 1, 0,
    31, 144, 9, 7,
    31, 119, 0, 127,
    0, 54, 1, 1,
    31, 20, 253, 0,
    0, 236, 255, 0,
    31, 102, 2, 3,
    0, 207, 0, 0,
    0, 82, 1, 1,
    31, 193, 3, 1,
};
static const uint64_t checksums_6802093_palette[] = {1, 4, -1, -2, -7, 0x8000000000000000, 1, 1};
static const struct Array checksums_6802093_arrays[] = {{&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL
NOINLINE int32_t counting_6054211(uint32_t n, int32_t v) {
  int32_t r = 0;
  for (int32_t j = 0; j < n; j = r + 1) {
    v ^= (uint8_t)a72_i32[j];
    for (uint64_t i = 0; i < 8; i++)
      v = (v & 1) ? (((uint32_t)v >> 1) ^ 1) : ((uint32_t)v >> 1);
  }
  r = v;
  return r;
}
static const uint64_t counting_6054211_inputs[] = {
    0xc4a33ceb40b4f475, 187, 0, -1,
    0x485d703d51a020fe, 72, 0, -511,
    0x30a510a801507fb7, 100, 1, 9,
};
static const uint64_t counting_6054211_palette[] = {32766, 1983, 1985, -3, 32767, -32767, 0x1ffffffdff, 8};
static const struct Array counting_6054211_arrays[] = {{a72_i32, 72, I32, 'a'}, {0}};
#endif

#if defined ALL
NOINLINE uint8_t exits_0(void) {
  uint8_t k = -1;
  for (uint32_t i = 0; i < 63; i++, k -= 255) {
    if (a152_double[i * 2] <= 128.0)
      return (int32_t)((uint32_t)(int32_t)b152_double[i * 2] + (int32_t)b152_double[i * 2]);
    if (b152_double[(63 - i) * 2] != -11)
      break;
  }
  return k;
}
static const uint64_t exits_0_inputs[] = {
    0x683aed7e75544000, 128,
    0x514998577b3053f4, 170,
    0xc7d5be5c9cc64f04, 211,
    0xb942b6e44002c782, 115,
    0x62428a474ccbb97e, 93,
    0x157c73fd200c5a18, 214,
    0x55d16dc5e71253f4, 74,
    0x662937bc19500000, 161,
};
static const uint64_t exits_0_palette[] = {2, -11, 1, 5, -12, 1, 129, 3};
static const struct Array exits_0_arrays[] = {{a152_double, 152, DOUBLE, 'a'}, {b152_double, 152, DOUBLE, 'b'}, {0}};
#endif

NOINLINE uint32_t groups_4885278(int32_t n) {
  uint32_t sum = 0;
  uint32_t sum2 = -1;
  int8_t i = -5;
  for (; i < (int8_t)(-5 + n); i++)
    sum2 += a36_u16[(int8_t)(i - -5) * 2 + 1];
  g_u32 = sum2;
  return sum;
}
static const uint64_t groups_4885278_inputs[] = {
    0x6c425bf5ae38f53d, 14, 1,
    0x394430553b525bdc, 202, 1,
    0x77723a64c4b62f90, 147, 5,
    0x67dfa506d3b7d4a7, 163, 3,
    0x4deebcb05c8146bc, 96, 4,
    0x922810da524c2959, 79, 5,
    0x8798046bdc1c7805, 29, 4,
    0x9e9c87b27f574bab, 36, 3,
};
static const uint64_t groups_4885278_palette[] = {-2, 0, 21871, 4, -6, 32767, 1, 8};
static const struct Array groups_4885278_arrays[] = {{a36_u16, 36, U16, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};

NOINLINE int32_t groups_5080866(void) {
  bool *q = b48_bool;
  for (int32_t i = 0; i < 3; i++, q += 6) {
    d48_bool[i * 6] = (b48_bool[i * 6] >= q[0] ? b48_bool[i * 6] : -1) % 0x24af0fad;
    d48_bool[i * 6 + 1] = (b48_bool[i * 6 + 1] >= q[0] ? b48_bool[i * 6 + 1] : -1) % 0x24af0fad;
    d48_bool[i * 6 + 2] = (b48_bool[i * 6 + 2] >= q[0] ? b48_bool[i * 6 + 2] : -1) % 0x24af0fae;
    d48_bool[i * 6 + 3] = (b48_bool[i * 6 + 3] >= q[0] ? b48_bool[i * 6 + 3] : -1) % 0x24af0fad;
    d48_bool[i * 6 + 4] = (b48_bool[i * 6 + 4] >= q[0] ? b48_bool[i * 6 + 4] : -1) % 0x24af0fad;
    d48_bool[i * 6 + 5] = (b48_bool[i * 6 + 5] >= q[0] ? b48_bool[i * 6 + 5] : -1) % 0x24af0fad;
  }
  return 0;
}
static const uint64_t groups_5080866_inputs[] = {
    0xdee6851569f30000, 132,
    0x562ad3728cbabce0, 224,
    0xdee6851569f30000, 0,
    0x1b09c7712afd0e91, 83,
    0xa29dec28c5b8842, 125,
    0xdee6851569f30000, 174,
    0x8233533571707596, 203,
    0x8c1a861ee1cbcb12, 32,
};
static const uint64_t groups_5080866_palette[] = {32766, 7, 9, 5, 0x24af0fad, 0, 0xffffffff80000001, 0x24af0fad};
static const struct Array groups_5080866_arrays[] = {{b48_bool, 48, BOOL, 'b'}, {d48_bool, 48, BOOL, 'd'}, {0}};

#if defined ALL
NOINLINE int32_t jumps_9004531(uint16_t x, uint16_t y) {
  int32_t v = 6;
  uint16_t v3 = x;
  int8_t *p = a8_i8;
  p[0] = (uint32_t)(y & 1);
  for (v = 0; v > -2; v -= 3) {
    for (int32_t i2 = 7; i2 > 0; i2--) {
      p[0] ^= (uint32_t)(v >> 18);
      p_u16 |= (uint32_t)((uint64_t)((uint16_t)v + 8) < 2 * 8);
      if (8 >> (v3 & 31) != (int32_t)((uint32_t)v + i2))
        break;
    }
    if ((g_u16 != 4) == (v3 > (uint32_t)(y & 1)))
      a8_i8[1] += (uint32_t)(v > 7 ? 14 : v);
  }
  if (p[0] == 0) {
    p[0] = (uint16_t)(y ^ 1);
    a8_i8[p[0] & 7] = (uint16_t)(uint32_t)(y & 1) >> 3;
    a8_i8[3] = v3 == y;
  }
  g_u16 &= (uint32_t)(y & 1);
  return v;
}
static const uint64_t jumps_9004531_inputs[] = {
    0x5c4021ca4e417029, 4, 2, 65534,
    0x99ffd261e80e619b, 122, 4, 33614,
    0x72a6940a1c124aeb, 177, 65529, 43899,
    0xf8b5c3d0e4ff9921, 40, 5, 51663,
    0x6e7d4612deac81d8, 13, 65534, 8706,
    0x9b193f6eeb5cd332, 78, 32768, 0,
    0xc3c36c989486b627, 88, 18, 0,
    0x750a894dc7d5c905, 76, 1, 32767,
};
static const uint64_t jumps_9004531_palette[] = {1, 6, -5, 19, -4, -3, 2, 7};
static const struct Array jumps_9004531_arrays[] = {{a8_i8, 8, I8, 'a'}, {&g_u16, 1, U16, 'g'}, {&p_u16, 1, U16, 'p'}, {0}};
#endif

#if defined ALL && defined __GNUC__
NOINLINE uint64_t loops_6268905(uint16_t x, int16_t y, int64_t n) {
  uint64_t found = 20ull;
  uint64_t before = -1;
  uint64_t before2 = y;
  int16_t sum = 0;
  uint32_t before3 = 10u;
  uint32_t before4 = x;
  for (int64_t i = 0; i < n; i++) {
    int16_t t = abs(x >= 0xffff ? x : 0xffff);
    if (a56_i16[i] != 4) {
      found = llabs(i);
      break;
    }
    uint64_t now = y;
    if (a56_i16[i] > 10)
      sum -= y;
    sum += x >= 0xffff ? x : 0xffff;
    if (a56_i16[i] >= before)
      sum += __builtin_ffs(__builtin_clrsb(abs(x >= 0xffff ? x : 0xffff)));
    before = before2;
    before2 = now;
    uint32_t now2 = __builtin_ffs(a56_i16[(uint8_t)a56_i16[i] & 15]);
    if (a56_i16[(uint8_t)a56_i16[i] & 15] == a56_i16[i]) {
      b56_i16[i] = __builtin_ffs(__builtin_clrsb(a56_i16[31 - i]));
    } else {
      c56_i16[i] = __builtin_ffs(a56_i16[i]);
    }
    before3 = before4;
    before4 = now2;
  }
  g_u64 = before;
  o_i16 = sum;
  p_u32 = before3;
  q_u32 = before4;
  return found;
}
static const uint64_t loops_6268905_inputs[] = {
    0xe351e3a1e8ce465, 45, 48035, 28484, 15,
    0x3fc62933f5ee39a2, 8, 65515, -32768, 4,
    0x17dc82f6d1111914, 69, 65535, 5, 31,
    0xd793ac3e1f1b3a5e, 142, 32, 32767, 12,
    0x51c43d9a46479b49, 118, 11407, 7, 30,
    0x5656504f800664e7, 186, 19, 8, 20,
    0x52d67f49ee044ed1, 235, 32768, 0, 24,
    0xee6e0efa24d06034, 44, 6, 6, 17,
};
static const uint64_t loops_6268905_palette[] = {-32768, 4, 0, 0, 0x3bcd424bf75237c2, 8, 1, 5216};
static const struct Array loops_6268905_arrays[] = {{a56_i16, 56, I16, 'a'}, {b56_i16, 56, I16, 'b'}, {c56_i16, 56, I16, 'c'}, {&g_u64, 1, U64, 'g'}, {&o_i16, 1, I16, 'o'}, {&p_u32, 1, U32, 'p'}, {&q_u32, 1, U32, 'q'}, {0}};
#endif

NOINLINE int32_t maps_10(bool y, int32_t n) {
  int32_t k = 0;
  for (uint32_t i = 2; i < n; i++) {
    k = (uint32_t)k + y;
    b152_i32[i] = ((k ^ 0) & 8) == 8 && ((k ^ 0) & -2) == 0;
  }
  return 0;
}
static const uint64_t maps_10_inputs[] = {
    0x75512aee16a84aa, 230, 1, 33,
    0x92e9dacdd7ad8547, 191, 1, 63,
    0x70c806d08f6ba5e4, 41, 1, 32,
    0x3b3624175ef8ddb7, 175, 1, 100,
    0x651354eccbbed7b1, 100, 1, 8,
    0xa8298662c58fbb8d, 175, 1, 72,
    0x35ac8ef5e0df7386, 235, 1, 40,
    0x5b8964ca7cdae08d, 79, 1, 40,
};
static const uint64_t maps_10_palette[] = {-3, 0x7ffffffe, 1, 5, 0xfffffffe, 1, 32768, -2};
static const struct Array maps_10_arrays[] = {{b152_i32, 152, I32, 'b'}, {0}};

NOINLINE int32_t maps_1675569(uint8_t x, int16_t n, float *restrict p, uint8_t *restrict p2) {
  for (int32_t i = 0; i < n; i++)
    p2[i] ^= (uint32_t)(p[i] != (float)x) - (int32_t)p[i + 2];
  return 0;
}
static const uint64_t maps_1675569_inputs[] = {
    0x9c4d961fee3ef325, 85, 127, 12, 1, 1,
    0xf6669553a657f11c, 169, 57, 5, 0, 1,
    0x9c7d9d41e7ef5c99, 237, 255, 11, 0, 0,
    0xcfd38f4d69ededee, 191, 255, 12, 0, 1,
    0xba97ab45375c8fd9, 84, 255, 7, 0, 1,
    0x8a0ca2a4ee6ed2fc, 78, 79, 7, 0, 0,
    0x827ded0763bdd228, 7, 254, 9, 1, 0,
    0xcacc0a433f9bb33a, 124, 255, 7, 0, 0,
};
static const uint64_t maps_1675569_palette[] = {2, 0, 0x36b53c5478c5b1a, 32768, 0, 1, -3, 0x7fffffff};
static const struct Array maps_1675569_arrays[] = {{a37_float, 37, FLOAT, 'a'}, {b37_u8, 37, U8, 'b'}, {0}};

NOINLINE int32_t maps_2205949(int8_t x, uint32_t n, uint8_t *p3, uint8_t *p4) {
  for (int32_t i = 0; i != (n < 24 ? n : 24); i++) {
    p3[i * 3] |= abs(i);
    if (abs((uint16_t)i) - 10 <= 8)
      p4[i * 3 + 1] = x + abs(x);
  }
  return 0;
}
static const uint64_t maps_2205949_inputs[] = {
    0xf4b2bddfa0ff087e, 129, -3, 9, 1, 0,
    0x7e1886e784b2e942, 232, 0, 2, 0, 0,
    0x18678ba6044668b9, 85, -9, 4, 0, 1,
    0xc8598883c284d867, 190, 8, 12, 0, 1,
    0x43d263939e888e5a, 95, -9, 3, 0, 0,
    0xe941bf05d709c733, 202, 9, 12, 0, 0,
    0xa37441adbee2fe83, 219, -2, 0, 0, 0,
    0x3b51caff66924958, 68, 27, 8, 0, 0,
};
static const uint64_t maps_2205949_palette[] = {23, -3, -1, -7, 2, 127, 4, -9};
static const struct Array maps_2205949_arrays[] = {{c99_u8, 99, U8, 'c'}, {d99_u8, 99, U8, 'd'}, {0}};

NOINLINE int32_t maps_3495343(int32_t x) {
  for (int32_t i = 0; i < 33; i++) {
    if (a58_i32[i] <= i)
      a58_i32[i] = i * x;
  }
  return 0;
}
static const uint64_t maps_3495343_inputs[] = {
    0x312d137c1c472bdf, 123, 7,
    0xffa8a67262755d08, 56, 5,
    0x7a3520b186d7ad3, 168, 0,
    0x5037684cc96eec6, 115, 34,
    0xf8073b6ca5ea16fb, 109, 8,
    0x4abf0776f3128b26, 89, 6,
    0x25be4d733c1675c, 117, -2,
    0x7fd32829a0de4149, 237, 2,
};
static const uint64_t maps_3495343_palette[] = {5, 0xc37edbc3, 0x7a8b765a, 0, 6, 3, 0, 34};
static const struct Array maps_3495343_arrays[] = {{a58_i32, 58, I32, 'a'}, {0}};

#if defined __GNUC__
NOINLINE int32_t maps_7656471(int32_t y, int32_t n, uint32_t *p2) {
  for (int8_t i = 77; i != (int8_t)(77 + n); i++)
    p2[(int8_t)(i - 77) * 2 + 8] = __builtin_parity(y);
  return 0;
}
static const uint64_t maps_7656471_inputs[] = {
    0x9007dc70f020ef7d, 51, 9, 1, 4,
    0x1ad4df169007581f, 212, -2, 3, 3,
    0x8bdecc706c915824, 160, 4095, 15, 2,
    0x6b6980ec29d77759, 187, 4096, 1, 0,
    0x6c1df92f29d52c33, 177, 0xffffffff80000000, 15, 7,
    0x724feeacdee9871d, 17, -1, 20, 3,
    0xe609d4049c32ec36, 19, 0xffffffffcc8d5ccb, 47, 2,
    0xc17a030c0aa3cabc, 150, -1, 99, 2,
};
static const uint64_t maps_7656471_palette[] = {3, -4096, 6, 1, 0xffffffff, 77, 78, 1};
static const struct Array maps_7656471_arrays[] = {{a226_u32, 226, U32, 'a'}, {0}};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE int32_t maps_9505347(uint8_t x, int32_t n) {
  for (uint32_t i = 0; i < n; i++)
    c154_u8[(64 - i) * 2 + 1] = x % 2;
  return 0;
}
static const uint64_t maps_9505347_inputs[] = {
    0x3bce946edd46d8dc, 148, 128, 63,
    0xe6d574fcaa24ca15, 70, 3, 3,
    0x3bf7354987436f42, 167, 64, 63,
    0xcdd15105057c9e9a, 91, 4, 63,
    0x9a9b55ca6dc9ecb0, 16, 127, 47,
    0x59bb18e1f4f9ba98, 39, 10, 16,
    0x7f1f2b82a24a0d8a, 66, 1, 47,
    0x9d11c27cb1e12d17, 67, 1, 3,
};
static const uint64_t maps_9505347_palette[] = {28939, -63, 127, 128, 2, 231, -1, 2};
static const struct Array maps_9505347_arrays[] = {{c154_u8, 154, U8, 'c'}, {0}};
#endif

NOINLINE int32_t nests_17(void) {
  for (uint64_t i = 0; i < 5; i++) {
    for (uint32_t j = 0; j < 9; j++) {
      a24_u16[3 + i + j] += a24_u16[i + 2];
      a24_u16[i] += 0xf977;
      a24_u16[i + j] = a24_u16[0];
    }
  }
  return 0;
}
static const uint64_t nests_17_inputs[] = {
    0x5a37c5678da2341, 26,
    0x4fc77291f69e05d3, 45,
    0x15e4c1197601e608, 63,
    0x236e7fb0009c7308, 138,
};
static const uint64_t nests_17_palette[] = {41959, 6631, 6, 7, 8, 0, 2, -3};
static const struct Array nests_17_arrays[] = {{a24_u16, 24, U16, 'a'}, {0}};

#if defined __GNUC__
NOINLINE uint64_t reductions_12(uint64_t x, uint64_t y, int32_t n) {
  uint64_t sum = y;
  for (uint64_t i = n; i > 0; i -= 2) {
    sum -= a125_u64[i & 1];
    sum += __builtin_clrsbll(x);
  }
  return sum;
}
static const uint64_t reductions_12_inputs[] = {
    0x748ec9c42fabbbf5, 150, 0, -1, 2,
    0xccf5d89f0711c050, 214, -2, 1, 100,
    0x5c5694e0b4cb904d, 2, 0xffffffff00000000, 1, 100,
    0x6d578f7d162bf332, 145, 5, 0x8000000000000000, 72,
    0x1a3dcb17e16e6edb, 75, 0x141576143dd6836a, 2, 12,
    0x1c8ed22033cdfd9d, 109, 0x9b474dfa03fcf09b, 1, 24,
};
static const uint64_t reductions_12_palette[] = {0, 0xcd9b3ae68ea17c14, 5, 0, 0x100000000, 1, 0, 0x100000001};
static const struct Array reductions_12_arrays[] = {{a125_u64, 125, U64, 'a'}, {0}};
#endif

#if defined ALL
NOINLINE double reductions_22(int32_t n, double *restrict p2, double *restrict p3) {
  double sum = 0;
  int8_t k = -1;
  uint64_t i = 0;
  bool done = 0;
  while (!done) {
    if (i < n) {
      sum += p3[32 - i] * (double)(uint8_t)i;
      sum += p3[i];
      sum -= p2[10];
      sum += p2[i];
      k = (uint8_t)k + i;
      i++;
    } else {
      done = 1;
    }
  }
  g_i8 = k;
  return sum;
}
static const uint64_t reductions_22_inputs[] = {
    0xe8d50660c69eb787, 26, 0, 0, 0,
};
static const uint64_t reductions_22_palette[] = {-1, 127, 10, 1, -2, 2, 127, 31};
static const struct Array reductions_22_arrays[] = {{b57_double, 57, DOUBLE, 'b'}, {c57_double, 57, DOUBLE, 'c'}, {&g_i8, 1, I8, 'g'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return checksums_6802093(in[0], in[1]);
#endif
#if defined ALL
  case 1: return counting_6054211(in[0], in[1]);
#endif
#if defined ALL
  case 2: return exits_0();
#endif
  case 3: return groups_4885278(in[0]);
  case 4: return groups_5080866();
#if defined ALL
  case 5: return jumps_9004531(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 6: return loops_6268905(in[0], in[1], in[2]);
#endif
  case 7: return maps_10(in[0], in[1]);
  case 8: return maps_1675569(in[0], in[1], a37_float + in[2], b37_u8 + in[3]);
  case 9: return maps_2205949(in[0], in[1], c99_u8 + in[2], d99_u8 + in[3]);
  case 10: return maps_3495343(in[0]);
#if defined __GNUC__
  case 11: return maps_7656471(in[0], in[1], a226_u32 + in[2]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 12: return maps_9505347(in[0], in[1]);
#endif
  case 13: return nests_17();
#if defined __GNUC__
  case 14: return reductions_12(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 15: return Bits(reductions_22(in[0], b57_double + in[1], c57_double + in[2]));
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"checksums_6802093", 0, checksums_6802093_inputs, 10, 4, checksums_6802093_palette, checksums_6802093_arrays},
#endif
#if defined ALL
    {"counting_6054211", 1, counting_6054211_inputs, 3, 4, counting_6054211_palette, counting_6054211_arrays},
#endif
#if defined ALL
    {"exits_0", 2, exits_0_inputs, 8, 2, exits_0_palette, exits_0_arrays},
#endif
    {"groups_4885278", 3, groups_4885278_inputs, 8, 3, groups_4885278_palette, groups_4885278_arrays},
    {"groups_5080866", 4, groups_5080866_inputs, 8, 2, groups_5080866_palette, groups_5080866_arrays},
#if defined ALL
    {"jumps_9004531", 5, jumps_9004531_inputs, 8, 4, jumps_9004531_palette, jumps_9004531_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"loops_6268905", 6, loops_6268905_inputs, 8, 5, loops_6268905_palette, loops_6268905_arrays},
#endif
    {"maps_10", 7, maps_10_inputs, 8, 4, maps_10_palette, maps_10_arrays},
    {"maps_1675569", 8, maps_1675569_inputs, 8, 6, maps_1675569_palette, maps_1675569_arrays},
    {"maps_2205949", 9, maps_2205949_inputs, 8, 6, maps_2205949_palette, maps_2205949_arrays},
    {"maps_3495343", 10, maps_3495343_inputs, 8, 3, maps_3495343_palette, maps_3495343_arrays},
#if defined __GNUC__
    {"maps_7656471", 11, maps_7656471_inputs, 8, 5, maps_7656471_palette, maps_7656471_arrays},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"maps_9505347", 12, maps_9505347_inputs, 8, 4, maps_9505347_palette, maps_9505347_arrays},
#endif
    {"nests_17", 13, nests_17_inputs, 4, 2, nests_17_palette, nests_17_arrays},
#if defined __GNUC__
    {"reductions_12", 14, reductions_12_inputs, 6, 5, reductions_12_palette, reductions_12_arrays},
#endif
#if defined ALL
    {"reductions_22", 15, reductions_22_inputs, 1, 5, reductions_22_palette, reductions_22_arrays},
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
