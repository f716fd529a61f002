// Bones as text: the parts of a state, each after its digest and the root last, in base64.
#include "engine/base/cbor.h"
#include "engine/content/schema.h"
#include "engine/play/travel/bones.h"
#include "engine/world/contents.h"
#include "engine/world/description.h"
#include "engine/world/snapshot.h"

#include <map>
#include <set>

namespace yendor {
namespace {

constexpr std::size_t longestBones = 8U << 20U;
constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned held = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        held = held << 8U | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6)
            text += digits[held >> (bits - 6) & 63U];
    }
    if (bits > 0)
        text += digits[held << (6 - bits) & 63U];
    return text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned held = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        const std::size_t value = digits.find(digit);
        if (value == std::string_view::npos)
            fail("they are not in base64");
        held = held << 6U | static_cast<unsigned>(value);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(held >> bits & 255U);
        }
    }
    return bytes;
}

/// Throws Error at the first row that a value names and the pack lacks.
class RowCheck {
public:
    explicit RowCheck(const Pack& pack) : pack_(pack) {}

    template <typename Value>
    void check(const Value& value) const {
        if constexpr (Described<Value>)
            forEachMember<Value>([&](std::string_view, auto member) { check(value.*member); });
    }

    template <TableId Table, typename Rep>
    void check(const RowId<Table, Rep>& id) const {
        if (id && !schemaOf(Table).rowWithId(pack_, id.value))
            fail("the pack has no {} #{}", schemaOf(Table).rowNoun(), id.value);
    }

    template <typename Value>
    void check(const std::vector<Value>& values) const {
        for (const Value& value : values)
            check(value);
    }

    template <typename Value>
    void check(const Grid<Value>& grid) const {
        for (const Value& value : grid.cells())
            check(value);
    }

    template <typename Value>
    void check(const Shared<Value>& shared) const {
        check(*shared);
    }

private:
    const Pack& pack_;
};

/// The level without the hero's memory, or those who were there only on the hero's account.
Level deserted(const GameState& state) {
    Level level = levelOn(*state.level->map, state.level->depth);
    std::set<CreatureId> visitors{state.level->escort.guard};
    for (const Shared<Level>& kept : keptLevelsOf(state))
        visitors.insert(kept->shop.keeper);
    visitors.erase(CreatureId{});
    for (Creature monster : state.level->monsters) {
        monster.heldBy = {};
        monster.swallowed = 0;
        if (!visitors.contains(monster.id) && !visitors.contains(monster.partOf))
            level.monsters.push_back(std::move(monster));
    }
    level.items = state.level->items;
    level.traps = state.level->traps;
    level.writings = state.level->writings;
    level.shop = state.level->shop;
    level.shop.lastDunned = 0;
    return level;
}

} // namespace

bool leavesBones(const Pack& pack, const GameState& state) {
    const Rules& rules = pack.rules;
    if (state.status != Status::Dead || !rules.ghostMonster || state.begunOn || state.level->plan)
        return false;
    const int depth = state.level->depth;
    return Random::stream(state.seed, "bones", {depth, state.turn}).below(1 + depth / rules.bonesDepths) > 0;
}

std::string bonesOf(const Pack& pack, const GameState& state) {
    GameState bones;
    bones.heroName = state.heroName;
    bones.status = Status::Dead;
    bones.turn = state.turn;
    bones.deepest = state.level->depth;
    bones.lastId = state.lastId;
    bones.level = Shared(deserted(state));
    bones.packed = contentsHere(state);

    Creature& hero = bones.hero;
    hero.id = state.hero.id;
    hero.role = state.hero.role;
    hero.at = nearestVacant(pack, *bones.level, state.hero.at).value_or(state.hero.at);
    hero.gold = state.hero.gold;
    hero.items = state.hero.items;
    for (Item& item : hero.items)
        item.slot = {};

    CborWriter out;
    forEachPart(bones, [&](Digest digest, const PartEncoder& encode) {
        out.natural(digest);
        out.bytes(encode());
    });
    return toBase64(out.take());
}

GameState readBones(const Pack& pack, std::string_view bones) {
    if (bones.size() > longestBones)
        fail("they are over {} MiB", longestBones >> 20U);
    const std::string bytes = fromBase64(bones);
    std::map<Digest, std::string_view> parts;
    Digest root = 0;
    for (CborReader in(bytes); !in.atEnd();) {
        root = in.natural();
        parts[root] = in.bytes();
    }
    GameState state = readState(pack, root, [&](Digest digest) {
        const auto found = parts.find(digest);
        if (found == parts.end())
            fail("a part is missing");
        return std::string(found->second);
    });
    RowCheck(pack).check(state);
    return state;
}

} // namespace yendor
