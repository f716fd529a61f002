// The legends of other games, in the same text as a legend file.
#include "engine/maps/legend.h"

namespace yendor {
namespace {

constexpr std::string_view rogue = R"legend(
blank = unseen
each of .· = floor
- = top wall
| = side wall
# = corridor
+ = door
% = stairs
@ = start
^ = random trap
* = random gold
! = random potion | random item
? = random scroll | random item
: = random food | random item
) = random weapon | random item
] = random armor | random item
= = random ring | random item
/ = random wand | random item
, = random amulet | random item
letters = random monster
)legend";

constexpr std::string_view pcRogue = R"legend(
blank = unseen
each of ·∙. = floor
each of ═╔╗╚╝ = top wall
║ = side wall
each of ▒▓░ = corridor
╬ = door
≡ = stairs
each of ☺☻ = start
♦ = random trap
☼ = random gold
¡ = random potion | random item
♪ = random scroll | random item
♣ = random food | random item
↑ = random weapon | random item
◘ = random armor | random item
○ = random ring | random item
τ = random wand | random item
♀ = random amulet | random item
letters = random monster
)legend";

constexpr std::string_view netHack = R"legend(
blank = unseen
each of .· = floor
each of -─┌┐└┘┬┴┼ = top wall
each of |│├┤ = side wall
each of #░▒ = corridor
+ = door
< = up stairs
> = stairs
@ = start
^ = random trap
$ = random gold
! = random potion | random item
? = random scroll | random item
% = random food | random item
) = random weapon | random item
[ = random armor | random item
= = random ring | random item
/ = random wand | random item
each of *(" = random item
each of `0 = floor; item "boulder" | was "a boulder"
_ = terrain "altar" | floor
{ = terrain "fountain" | floor
} = terrain "water" | terrain "pool" | floor
\ = terrain "throne" | floor
each of &;:' = random monster; was "a class of monsters"
letters = random monster
)legend";

constexpr std::string_view hash = R"legend(
blank = rock
each of .· = floor
each of #█▓■ = wall
each of +' = door
< = up stairs
> = stairs
@ = start
^ = random trap
$ = random gold
! = random potion | random item
? = random scroll | random item
% = random food | random item
[ = random armor | random item
~ = terrain "water" | terrain "pool" | floor
letters = random monster
)legend";

constexpr std::string_view maze = R"legend(
base hash
blank = floor
)legend";

constexpr std::string_view cross = R"legend(
base hash
each of xX = wall
)legend";

constexpr std::string_view angband = R"legend(
blank = rock
each of .xX = floor
each of %#@ = wall
* = wall; was "a mineral vein"
: = terrain "rubble" | floor
+ = secret door
< = up stairs
> = stairs
` = terrain "lava" | floor
/ = terrain "water" | terrain "pool" | floor
; = terrain "tree" | floor
^ = floor; random trap
& = floor; random item; was "a treasure or a trap"
1 = floor; random monster; was "a monster, an object or a trap"
2 = floor; random monster deeper 5
6 = floor; random monster deeper 11
0 = floor; random monster deeper 20
each of 357 = floor; random item; was "a deeper object"
4 = floor; random monster deeper 3; random item
9 = floor; random monster deeper 9; random item
8 = floor; random monster deeper 40; random item
$ = floor; random gold
~ = floor; random item; was "a chest"
] = floor; random armor | random item
| = floor; random weapon | random item
= = floor; random ring | random item
" = floor; random item; was "an amulet"
! = floor; random potion | random item
? = floor; random scroll | random item
each of _- = floor; random wand | random item
, = floor; random food | random item
a = floor; monster "giant ant" | random monster
b = floor; monster "bat" | random monster
c = floor; monster "centipede" | random monster
d = floor; monster "dragon" | random monster
e = floor; monster "floating eye" | random monster
k = floor; monster "kobold" | random monster
n = floor; monster "naga" | random monster
o = floor; monster "orc" | random monster
r = floor; monster "rat" | random monster
s = floor; monster "skeleton" | random monster
w = floor; monster "worm" | random monster
y = floor; monster "yeek" | random monster
z = floor; monster "zombie" | random monster
C = floor; monster "jackal" | random monster
D = floor; monster "dragon" | random monster
G = floor; monster "ghost" | random monster
J = floor; monster "snake" | random monster
L = floor; monster "lich" | random monster
O = floor; monster "ogre" | random monster
P = floor; monster "giant" | random monster
S = floor; monster "spider" | random monster
T = floor; monster "troll" | random monster
V = floor; monster "vampire" | random monster
W = floor; monster "wraith" | random monster
Y = floor; monster "yeti" | random monster
letters = floor; random monster
)legend";

constexpr std::string_view oldAngband = R"legend(
blank = rock
. = floor
each of %#X = wall
+ = secret door
< = up stairs
> = stairs
^ = floor; random trap
* = floor; random item; was "a treasure or a trap"
& = floor; random monster deeper 5
@ = floor; random monster deeper 11
, = floor; random monster deeper 3; random item
9 = floor; random monster deeper 9; random item
8 = floor; random monster deeper 40; random item
)legend";

constexpr std::string_view dcss = R"legend(
blank = rock
each of .@ = floor
each of xXcvb = wall
each of mno = wall; was "a see-through wall"
t = terrain "tree" | wall
each of GI = terrain "statue" | wall
+ = door
= = door; was "a runed door"
each of wW = terrain "water" | terrain "pool" | floor
l = terrain "lava" | floor
A = terrain "arch" | floor
each of BC = terrain "altar" | floor
each of TUVY = terrain "fountain" | floor
{ = floor; start
each of ([< = up stairs
each of })]> = stairs
^ = floor; random trap
$ = floor; random gold
each of %*| = floor; random item
0 = floor; random monster
9 = floor; random monster deeper 5
8 = floor; random monster deeper 10
)legend";

constexpr std::string_view netHackDes = R"legend(
blank = rock
x = rock
each of .B = floor
# = corridor
- = top wall
| = side wall
+ = door
S = secret door
H = hidden corridor
{ = terrain "fountain" | floor
\ = terrain "throne" | floor
K = terrain "sink" | floor
each of }PW = terrain "water" | terrain "pool" | floor
L = terrain "lava" | floor
I = terrain "ice" | floor
A = terrain "air" | floor
C = terrain "cloud" | floor
T = terrain "tree" | wall
F = terrain "iron bars" | wall
)legend";

constexpr auto allLegends = std::to_array<BuiltInLegend>({
    {"rogue", "Rogue's screen", rogue, true},
    {"pc-rogue", "PC Rogue's screen", pcRogue, true},
    {"nethack", "NetHack's screen", netHack},
    {"hash", "# is wall, and . is floor", hash, true},
    {"maze", "# is wall, and a blank is floor", maze, true},
    {"cross", "x is wall, and . is floor", cross, true},
    {"pack", "The pack's own symbols and glyphs", "", true},
    {"angband", "Angband 4.2's vaults", angband},
    {"angband-3.5", "Angband 3.5's vaults", oldAngband},
    {"dcss", "DCSS's vaults", dcss},
    {"nethack-des", "NetHack's level files", netHackDes},
});

} // namespace

std::span<const BuiltInLegend> builtInLegends() {
    return allLegends;
}

} // namespace yendor
