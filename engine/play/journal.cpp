#include "engine/play/journal.h"

#include "engine/play/turn/scene.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

constexpr std::size_t mostFiled = 100;
constexpr Color letterColor{0xE8D8B0};
constexpr Color spellColor{0xB48CF0};

using Entries = std::vector<JournalEntry>;

void meet(GameState& state, MonsterId kind) {
    if (state.lore->of(kind).met)
        return;
    MonsterLore& lore = state.lore.edit().edit(kind);
    lore.met = true;
    lore.metOn = state.level->depth;
}

void noteMonsters(Scene& scene, const Sight& sight, std::span<const Event> events) {
    GameState& state = scene.state;
    for (const Creature& monster : scene.level().monsters) {
        if (!state.lore->of(monster.kind).met && sight.perceives(monster))
            meet(state, monster.kind);
    }
    for (const Event& event : events) {
        // A thief may have come and gone within the one turn.
        for (const Who& who : {event.actor, event.target}) {
            if (who.seen && !who.hero && who.kind)
                meet(state, who.kind);
        }
        if (event.kind == EventKind::Killed && event.actor.hero && event.target.seen && event.target.kind) {
            int& tally = state.lore.edit().edit(event.target.kind).tally;
            tally = capped(std::int64_t{tally} + 1);
        }
    }
}

void noteThings(GameState& state) {
    for (const Item& item : state.hero.items) {
        if (!state.lore->of(item.kind).held && knowsItem(*state.lore, item))
            state.lore.edit().edit(item.kind).held = true;
    }
}

void noteGates(Scene& scene) {
    const Level& level = scene.level();
    for (const GateEnd& end : level.gates) {
        const GateLore found{level.depth, end.gate, end.onward};
        if (level.memory->terrain.at(end.at) && std::ranges::count(scene.state.lore->gates, found) == 0)
            scene.state.lore.edit().gates.push_back(found);
    }
}

void addGoal(Entries& entries, const HeroView& view) {
    const Pack& pack = view.pack();
    const std::string goal = view.goal().empty() ? view.quest() : view.goal();
    std::string text = view.scenario() ? view.briefing() : pack.about.introduction;
    if (!view.scenario() && !pack.rules.prologue.empty())
        text = pack.rules.prologue;
    entries.push_back({.title = goal.empty() ? pack.about.title : goal, .text = std::move(text)});
    if (view.chased())
        entries.push_back({.title = "The chase is on", .text = pack.rules.chaseWords});
}

/// The latest acquaintance is the likeliest to be looked up, so the deepest come first.
void addMonsters(Entries& entries, const Pack& pack, const GameState& state) {
    std::vector<MonsterLore> met;
    std::ranges::copy_if(state.lore->monsters, std::back_inserter(met), &MonsterLore::met);
    std::ranges::sort(met, std::greater{},
                      [](const MonsterLore& lore) { return std::pair(lore.metOn, lore.kind); });
    for (const MonsterLore& lore : met) {
        const Monster& kind = pack.monsters[lore.kind];
        std::string text = kind.description;
        appendListed(text, fmt::format("First met {}.", inPlace(pack, state.seed, lore.metOn)), " ");
        entries.push_back({Chapter::Monsters, kind.glyph, kind.color, withHeroName(kind.name, state.heroName),
                           lore.tally > 0 ? fmt::format("{} killed", lore.tally) : "", std::move(text),
                           kind.id});
    }
}

bool isFamiliar(const Lore& lore, const ItemLore& kind) {
    return kind.known || (kind.held && (kind.singly || lore.knows(kind.kind)));
}

void addThings(Entries& entries, const Pack& pack, const Lore& lore) {
    for (const ItemClass& itemClass : pack.classes) {
        for (const ItemLore& each : lore.items) {
            const ItemKind& kind = pack.items[each.kind];
            if (kind.itemClass != itemClass.id || !isFamiliar(lore, each))
                continue;
            const bool disguised = each.appearance || !each.look.empty();
            entries.push_back({Chapter::Things, itemClass.glyph, itemClass.color,
                               trueKindName(pack, lore, kind.id),
                               disguised ? lookName(pack, lore, kind.id) : "", kind.description});
        }
    }
}

JournalEntry gateEntry(const HeroView& view, const GameState& state, const GateLore& found) {
    const Pack& pack = view.pack();
    const Terrain& terrain = pack.terrain[pack.rules.gateTerrain];
    JournalEntry entry{Chapter::Places, terrain.glyph, terrain.color,
                       "A gate " + inPlace(pack, state.seed, found.depth)};
    const std::vector<Crossing> ways =
        crossingsFrom(pack, state.seed, state.hero, found.depth, {found.gate, found.onward});
    if (ways.empty()) {
        entry.text = "It does nothing for you from this side.";
        return entry;
    }
    const int depth = ways.front().depth;
    entry.text = fmt::format("It leads to {}.", placeName(pack, state.seed, depth));
    if (const Realm* const realm = realmAt(pack, state.seed, depth);
        realm != nullptr && !view.feelsSafeIn(realm->id))
        appendListed(entry.text, realm->warning, " ");
    return entry;
}

void addPlaces(Entries& entries, const HeroView& view, const GameState& state) {
    const Pack& pack = view.pack();
    std::vector<int> depths{state.level->depth};
    std::ranges::transform(state.visits, std::back_inserter(depths), &Visits::depth);
    std::ranges::transform(state.lore->gates, std::back_inserter(depths), &GateLore::depth);
    std::ranges::sort(depths);
    depths.erase(std::ranges::unique(depths).begin(), depths.end());
    const auto isDungeon = [&](int depth) {
        return depth > 0 && realmAt(pack, state.seed, depth) == nullptr;
    };
    if (const auto deepest = std::find_if(depths.rbegin(), depths.rend(), isDungeon);
        deepest != depths.rend())
        entries.push_back({.chapter = Chapter::Places,
                           .title = "The dungeon",
                           .text = fmt::format("You have been as far down as {}.", depthName(*deepest))});
    for (const int depth : depths) {
        if (const Realm* const realm = realmAt(pack, state.seed, depth))
            entries.push_back({.chapter = Chapter::Places,
                               .glyph = U'◆',
                               .color = realm->color,
                               .title = capitalized(realm->name),
                               .text = realm->greeting});
        for (const GateLore& found : state.lore->gates) {
            if (found.depth == depth && pack.gates.contains(found.gate))
                entries.push_back(gateEntry(view, state, found));
        }
    }
}

void addLetters(Entries& entries, const Pack& pack, const GameState& state) {
    const std::vector<Letter>& letters = state.lore->letters;
    for (auto letter = letters.rbegin(); letter != letters.rend(); ++letter)
        entries.push_back({Chapter::Letters, U'✉', letterColor,
                           "Opened " + inPlace(pack, state.seed, letter->depth),
                           fmt::format("turn {}", letter->turn), letter->text});
}

void addSpells(Entries& entries, const HeroView& view) {
    for (const SpellEntry& spell : view.spells()) {
        if (spell.known)
            entries.push_back(
                {Chapter::Spells, U'✶', spellColor, spell.name, castingTerms(spell, view.pack())});
    }
}

} // namespace

bool JournalEntry::mentions(std::string_view sought) const {
    const std::string all = lowered(fmt::format("{}\n{}\n{}\n{}", title, note, warning, text));
    const std::string wanted = lowered(sought);
    for (std::size_t start = 0; start < wanted.size();) {
        const std::size_t end = std::min(wanted.find(' ', start), wanted.size());
        if (all.find(wanted.substr(start, end - start)) == std::string::npos)
            return false;
        start = end + 1;
    }
    return true;
}

void keepJournal(Scene& scene, std::span<const Event> events) {
    if (!scene.hero.has(TraitWord::Hallucinating))
        noteMonsters(scene, Sight(scene.pack, scene.state), events);
    noteThings(scene.state);
    noteGates(scene);
}

void fileLetter(Scene& scene, std::string text) {
    if (!scene.rules.keepsJournal)
        return;
    std::vector<Letter>& letters = scene.state.lore.edit().letters;
    if (letters.size() >= mostFiled)
        letters.erase(letters.begin());
    letters.push_back({scene.state.turn, scene.level().depth, std::move(text)});
}

std::vector<JournalEntry> HeroView::journal() const {
    Entries entries;
    addGoal(entries, *this);
    addMonsters(entries, *pack_, *state_);
    addThings(entries, *pack_, *state_->lore);
    addPlaces(entries, *this, *state_);
    addLetters(entries, *pack_, *state_);
    addSpells(entries, *this);
    return entries;
}

} // namespace yendor
