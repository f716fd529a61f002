#pragma once

#include "engine/base/random.h"
#include "engine/content/pack.h"

namespace yendor::test {

/// The pack with a hero who lasts, and who carries a random handful of its items.
Pack withSturdyHero(Pack pack, Random& random);

/// The pack with random words of the vocabulary on its hero, monsters, items, traps and conditions,
/// and with its phases shuffled and its yes-or-no rules drawn at random.
Pack withRandomWords(Pack pack, Random& random);

/// With drawn levels of any shape, as vaults and in a dungeon plan, and with any goals and victory.
Pack withRandomDungeon(Pack pack, Random& random);

} // namespace yendor::test
