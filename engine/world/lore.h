#pragma once

#include "engine/content/ids.h"

#include <algorithm>
#include <string>
#include <vector>

/// What one game has dealt to whole kinds of item and monster, and what the hero has learned of them.
namespace yendor {

/// What one kind of item looks like in this game, and what the hero has made of it.
struct ItemLore {
    ItemKindId kind;
    AppearanceId appearance;
    std::string look;
    int lookWorth = 0;
    bool known = false;
    std::string nickname;
    int made = 0;        ///< Counted only for kinds with a limit.
    bool held = false;   ///< For the journal: the hero has carried one.
    bool singly = false; ///< Each has to be identified by itself, so `known` says only that one has been.

    bool operator==(const ItemLore&) const = default;
};

struct MonsterLore {
    MonsterId kind;
    bool extinct = false;
    int grips = 0;
    int killed = 0;   ///< By the hero. Counted only where kinds can die out.
    bool met = false; ///< For the journal, as are the next two.
    int metOn = 0;    ///< A depth.
    int tally = 0;    ///< The hero's kills that it saw.

    bool operator==(const MonsterLore&) const = default;
};

/// One end of a gate that the hero has found.
struct GateLore {
    int depth = 0;
    GateId gate;
    bool onward = false;

    bool operator==(const GateLore&) const = default;
};

struct Letter {
    int turn = 0;
    int depth = 0;
    std::string text;

    bool operator==(const Letter&) const = default;
};

/// Facts about whole kinds, and the journal. The first two lists are in order of kind, and leave out kinds
/// with nothing to record.
struct Lore {
    std::vector<ItemLore> items;
    std::vector<MonsterLore> monsters;
    std::vector<SpellId> spells = {}; ///< Those learned by study, oldest first.
    std::vector<GateLore> gates = {};
    std::vector<Letter> letters = {};
    int lettersRead = 0;

    const ItemLore& of(ItemKindId kind) const { return find(items, kind); }
    const MonsterLore& of(MonsterId kind) const { return find(monsters, kind); }
    ItemLore& edit(ItemKindId kind) { return findOrAdd(items, kind); }
    MonsterLore& edit(MonsterId kind) { return findOrAdd(monsters, kind); }
    /// A kind that was dealt no look is known on sight.
    bool knows(ItemKindId kind) const {
        const ItemLore& lore = of(kind);
        return (lore.known && !lore.singly) || (!lore.appearance && lore.look.empty());
    }

    bool operator==(const Lore&) const = default;

private:
    template <typename Entry, typename Kind>
    static const Entry& find(const std::vector<Entry>& entries, Kind kind) {
        static const Entry blank;
        const auto at = std::ranges::lower_bound(entries, kind, {}, &Entry::kind);
        return at != entries.end() && at->kind == kind ? *at : blank;
    }

    template <typename Entry, typename Kind>
    static Entry& findOrAdd(std::vector<Entry>& entries, Kind kind) {
        auto at = std::ranges::lower_bound(entries, kind, {}, &Entry::kind);
        if (at == entries.end() || at->kind != kind) {
            at = entries.emplace(at);
            at->kind = kind;
        }
        return *at;
    }
};

} // namespace yendor
