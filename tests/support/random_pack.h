#pragma once

#include "engine/base/random.h"
#include "engine/content/pack.h"

namespace yendor::test {

/// How many games a test of random packs is to play: YENDOR_RANDOM_PACKS, if that is set.
int randomPacksOr(int usual);

/// Lists of up to so many random words, with modest amounts, that name rows of the pack.
Traits randomTraits(const Pack& pack, Random& random);
Effects randomEffects(const Pack& pack, Random& random, int most);
Powers randomPowers(const Pack& pack, Random& random, int most);

/// The pack with a hero who lasts, and who carries a random handful of its items.
Pack withSturdyHero(Pack pack, Random& random);

/// The pack with random words of the vocabulary on its hero, monsters, items, traps and conditions,
/// and with its phases shuffled and its yes-or-no rules drawn at random.
Pack withRandomWords(Pack pack, Random& random);

/// With drawn levels of any shape, as vaults and in a dungeon plan, and with any goals and victory.
Pack withRandomDungeon(Pack pack, Random& random);

} // namespace yendor::test
