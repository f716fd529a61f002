#include "engine/inspect/dossier.h"

#include "engine/inspect/facts.h"
#include "engine/inspect/meddling.h"
#include "engine/play/counter.h"
#include "engine/world/contents.h"
#include "engine/world/geography.h"
#include "engine/world/hours.h"
#include "engine/world/naming.h"
#include "engine/world/ways.h"

#include <map>

namespace yendor {
namespace {

constexpr std::string_view whereFact = "where";

/// For what has no id that the hero could know. It is negative, so it is no item's.
int keyOf(Point cell) {
    return -1 - cell.y * longestMapSide - cell.x;
}

std::string inPack(char32_t letter) {
    return fmt::format("pack, {}", toUtf8(letter));
}

void addWeight(std::vector<Fact>& facts, const HeroSheet& sheet) {
    if (!sheet.capacity)
        return;
    facts.push_back({"weight carried", std::to_string(sheet.burden)});
    facts.push_back({"capacity", std::to_string(*sheet.capacity)});
}

Fact debtOf(const HeroSheet& sheet) {
    return {.name = "debt", .text = std::to_string(sheet.debt), .dormant = sheet.debt == 0};
}

/// Those that only some packs have.
void addProwess(std::vector<Fact>& facts, const Pack& pack, const HeroSheet& sheet) {
    if (!pack.heroes[sheet.role].castsWith.empty())
        facts.push_back({"max mana", std::to_string(sheet.maxMana)});
    if (pack.rules.wieldingStat)
        facts.push_back({"blows", std::to_string(sheet.blows)});
    if (sheet.fuel)
        facts.push_back({"fuel", std::to_string(*sheet.fuel)});
    if (sheet.reputation)
        facts.push_back({"reputation", std::to_string(*sheet.reputation)});
}

void addTownLife(std::vector<Fact>& facts, const HeroView& view) {
    if (const std::optional<TimeOfDay> time = view.timeOfDay()) {
        facts.push_back({"time", toText(*time), true});
        facts.push_back({"daylight", time->daylight ? "yes" : "no"});
        facts.push_back({"quest", view.errand()});
    }
}

Fact chaseFact(bool chased) {
    return {.name = "chased", .text = chased ? "yes" : "no", .dormant = !chased};
}

/// "bat, orc x3".
std::string tallyOf(const std::map<std::string, int>& counts) {
    std::string list;
    for (const auto& [name, count] : counts)
        appendListed(list, count > 1 ? fmt::format("{} x{}", name, count) : name);
    return list;
}

Subject knownHero(const HeroView& view, const Thing& figure) {
    const HeroSheet sheet = view.sheet();
    Subject hero{{Topic::Hero}, sheet.name, figure.glyph, figure.color, figure.at};
    hero.facts = {{"place", toText(figure.at)},
                  {"hit points", std::to_string(sheet.hp)},
                  {"max hit points", std::to_string(sheet.maxHp)},
                  {"level", std::to_string(sheet.level)},
                  {"experience", std::to_string(sheet.experience)},
                  {"armour shown", std::to_string(sheet.armor)}};
    if (sheet.race)
        hero.facts.push_back({"race", view.pack().races[sheet.race].name});
    if (!view.pack().heroes[sheet.role].castsWith.empty())
        hero.facts.push_back({"mana", std::to_string(sheet.mana)});
    addProwess(hero.facts, view.pack(), sheet);
    for (const StatView& stat : sheet.stats)
        hero.facts.push_back({stat.name, stat.text});
    std::string conditions = sheet.engulfed ? "engulfed" : sheet.gripped ? "held" : "";
    if (sheet.shackled)
        appendListed(conditions, "shackled");
    if (view.laboring())
        appendListed(conditions, "at work");
    for (const ConditionId condition : sheet.conditions)
        appendListed(conditions, view.pack().conditions[condition].name);
    hero.facts.push_back({"gold", std::to_string(sheet.gold)});
    hero.facts.push_back({"hunger", std::string(nameOf(sheet.hunger))});
    hero.facts.push_back({"conditions", conditions});
    addWeight(hero.facts, sheet);
    hero.facts.push_back(debtOf(sheet));
    std::string pile;
    for (const PackEntry& entry : view.pack().rules.itemsPile ? view.underfoot() : std::vector<PackEntry>())
        appendListed(pile, entry.name);
    hero.facts.push_back({"underfoot", pile});
    hero.facts.push_back({"written underfoot", view.writingUnderfoot()});
    return hero;
}

Subject knownItem(const HeroView& view, const PackEntry& entry, std::string where) {
    Subject item{{Topic::Item, entry.id.value}, entry.name, entry.glyph, entry.color, view.position()};
    item.facts = {{std::string(whereFact), std::move(where)},
                  {"note", entry.note},
                  {"nickname", entry.nickname},
                  {"price", entry.price > 0 ? std::to_string(entry.price) : ""}};
    // The fuel in use is the hero's own fact, or the light would take a new name every turn.
    if (entry.slot && view.pack().items[entry.kind].fuel > 0)
        item.name = item.name.substr(0, item.name.rfind(" ("));
    if (view.pack().rules.carryingStat)
        item.facts.push_back({"weight", std::to_string(entry.weight)});
    return item;
}

Subject knownThing(const Thing& thing) {
    Subject subject{{Topic::Item, keyOf(thing.at)}, thing.name, thing.glyph, thing.color, thing.at, true};
    if (thing.kind == ThingKind::Monster) {
        subject.key = {Topic::Monster, thing.creature.value};
        subject.facts = {{"place", toText(thing.at)},
                         {"state", thing.state},
                         {.name = "stance",
                          .text = std::string(nameOf(thing.stance)),
                          .dormant = thing.stance == Stance::Hostile}};
    } else if (thing.kind == ThingKind::Trap) {
        subject.key.topic = Topic::Trap;
        subject.facts = {{"place", toText(thing.at)}};
    } else {
        subject.facts = {{std::string(whereFact), "floor"}, {"place", toText(thing.at)}};
    }
    return subject;
}

/// Gathers a dossier of everything.
class Truth {
public:
    Truth(const Game& game, Dossier& dossier)
        : game_(game), pack_(game.pack()), state_(game.state()), level_(*levelAt(state_, dossier.depth)),
          subjects_(dossier.subjects) {}

    void gather() {
        addGame();
        addHero();
        for (Subject& subject : subjects_)
            subject.at = isWithHero() ? subject.at : std::nullopt;
        for (const Creature& monster : level_.monsters)
            addMonster(monster);
        for (const Item& item : level_.items)
            addItem(item, nullptr);
        for (const Trap& trap : level_.traps) {
            const TrapKind& kind = pack_.traps[trap.kind];
            subjects_.push_back({{Topic::Trap, keyOf(trap.at)},
                                 kind.name,
                                 kind.glyph,
                                 kind.color,
                                 trap.at,
                                 true,
                                 factsOf(pack_, trap)});
        }
        addContents();
        addWritings();
        addBill();
        for (const ShopShelf& shelf : townOf(state_).shelves)
            addShelf(shelf);
        for (const Shared<Level>& kept : keptLevelsOf(state_))
            addKeptLevel(*kept);
        addPursuers();
        addLore();
    }

private:
    bool isWithHero() const { return &level_ == &*state_.level; }

    void addGame() {
        Subject& game =
            subjects_.emplace_back(Subject{.name = "game", .facts = factsOf(pack_, *state_.level)});
        std::ranges::move(factsOf(pack_, state_), std::back_inserter(game.facts));
        addTownLife(game.facts, HeroView(game_));
        game.facts.push_back(chaseFact(isChased(state_)));
    }

    void addHero() {
        const Creature& hero = state_.hero;
        const Hero& role = pack_.heroes[hero.role];
        const HeroSheet sheet = HeroView(game_).sheet();
        Subject subject{{Topic::Hero}, state_.heroName, role.glyph,          role.color,
                        hero.at,       false,           factsOf(pack_, hero)};
        const auto after = [&](std::string_view name) {
            return std::next(std::ranges::find(subject.facts, name, &Fact::name));
        };
        subject.facts.insert(after("armour"), {"armour shown", std::to_string(sheet.armor)});
        subject.facts.insert(after("food"), {"hunger", std::string(nameOf(sheet.hunger))});
        std::vector<Fact> means{debtOf(sheet)};
        addWeight(means, sheet);
        std::vector<Fact> prowess;
        addProwess(prowess, pack_, sheet);
        std::erase_if(prowess,
                      [](const Fact& fact) { return fact.name == "reputation"; }); // It is the game's.
        subject.facts.insert(after("mana"), prowess.begin(), prowess.end());
        subject.facts.insert(after("gold"), means.begin(), means.end());
        subjects_.push_back(std::move(subject));
        for (const Item& item : hero.items)
            addItem(item, &hero);
    }

    std::string fullNameOf(const Creature& monster) const {
        const std::string& kind = pack_.monsters[monster.kind].name;
        if (monster.partOf)
            return fmt::format("{}'s tail", kind);
        return monster.name.empty() ? kind : fmt::format("{} called {}", kind, monster.name);
    }

    std::string fullNameOf(const Item& item) const {
        return item.of ? fmt::format("{} {}", pack_.monsters[item.of].name, pack_.items[item.kind].name)
                       : trueKindName(pack_, *state_.lore, item.kind);
    }

    void addMonster(const Creature& monster) {
        const Monster& kind = pack_.monsters[monster.kind];
        subjects_.push_back({{Topic::Monster, monster.id.value},
                             fullNameOf(monster),
                             monster.partOf ? kind.tailGlyph : kind.glyph,
                             kind.color,
                             monster.at,
                             true,
                             factsOf(pack_, monster)});
        subjects_.back().facts.push_back(lessonsOf(pack_, state_, monster.id));
        for (const Item& item : monster.items)
            addItem(item, &monster);
    }

    /// With where it is as its first fact. Only one that lies loose has a place among the rest.
    Subject subjectOf(const Item& item, std::string where, bool loose) const {
        const ItemClass& itemClass = pack_.classOf(item.kind);
        Subject subject{.key = {Topic::Item, item.id.value},
                        .name = fullNameOf(item),
                        .glyph = itemClass.glyph,
                        .color = itemClass.color,
                        .facts = factsOf(pack_, item)};
        if (!loose)
            std::erase_if(subject.facts, [](const Fact& fact) { return fact.name == "place"; });
        subject.facts.insert(subject.facts.begin(), {std::string(whereFact), std::move(where)});
        return subject;
    }

    void addItem(const Item& item, const Creature* holder) {
        const bool carried = holder != nullptr;
        std::string where = "floor";
        if (carried)
            where = holder->isHero() ? inPack(letterOf(item)) : pack_.monsters[holder->kind].name;
        Subject subject = subjectOf(item, std::move(where), !carried);
        subject.at = carried ? holder->at : item.at;
        subject.staysBehind = !carried || !holder->isHero();
        addCharting(item, subject.facts);
        addListed(item, std::move(subject));
    }

    void addListed(const Item& item, Subject subject) {
        itemSubjects_.emplace(item.id, subjects_.size());
        subjects_.push_back(std::move(subject));
    }

    void addCharting(const Item& item, std::vector<Fact>& facts) const {
        std::string places;
        for (const Shared<Chart>& chart :
             state_.charts ? std::span((*state_.charts)->list) : std::span<const Shared<Chart>>()) {
            if (chart->item == item.id)
                appendListed(places, placeName(pack_, state_.seed, chart->depth));
        }
        if (!places.empty())
            facts.push_back({"charts", places});
    }

    void addContents() {
        GameState there = state_;
        there.level = levelAt(state_, level_.depth);
        for (const Item& item : contentsHere(there)) {
            const Subject& container = subjects_[itemSubjects_.at(item.inside)];
            Subject subject = subjectOf(item, "in " + container.name, false);
            subject.at = container.at;
            subject.staysBehind = container.staysBehind;
            addListed(item, std::move(subject));
        }
    }

    void addWritings() {
        for (const Writing& writing : level_.writings) {
            Subject subject{.key = {Topic::Writing, keyOf(writing.at)},
                            .name = "writing",
                            .at = writing.at,
                            .staysBehind = true,
                            .facts = factsOf(pack_, writing)};
            subject.facts.insert(subject.facts.begin(), {std::string(whereFact), "floor"});
            subjects_.push_back(std::move(subject));
        }
    }

    void addBill() {
        for (const Debt& debt : state_.bill) {
            const ItemClass& itemClass = pack_.classOf(debt.item.kind);
            subjects_.push_back({.key = {Topic::Debt, debt.item.id.value},
                                 .name = "debt for " + fullNameOf(debt.item),
                                 .glyph = itemClass.glyph,
                                 .color = itemClass.color,
                                 .facts = {{std::string(whereFact), "bill"},
                                           {"count", std::to_string(debt.item.count)},
                                           {"price", std::to_string(debt.price)}}});
        }
    }

    void addShelf(const ShopShelf& shelf) {
        const auto listOf = [this](const std::vector<Item>& items) {
            std::string list;
            for (const Item& item : items)
                appendListed(list, trueItemName(pack_, *state_.lore, item), "; ");
            return list;
        };
        const Building& shop = pack_.buildings[shelf.building];
        subjects_.push_back({.key = {Topic::Shelf, shelf.building.value},
                             .name = "stock of " + shop.name,
                             .glyph = pack_.terrain[shop.door].glyph,
                             .color = pack_.terrain[shop.door].color,
                             .facts = {{std::string(whereFact), "town"},
                                       {"staples", listOf(shelf.staples)},
                                       {"wares", listOf(shelf.wares)}}});
    }

    /// Those on the level in view are drawn where they have got to, or as near as there is room.
    void addPursuers() {
        Grid<std::uint8_t> taken(level_.map->terrain.width(), level_.map->terrain.height());
        const auto isFree = [&](Point cell) {
            return taken[cell] == 0 && terrainAt(pack_, *level_.map, cell).walkable &&
                   level_.monsterAt(cell) == nullptr && (!isWithHero() || cell != state_.hero.at);
        };
        for (const Pursuer& pursuer : pursuersOf(state_)) {
            const Monster& kind = pack_.monsters[pursuer.monster.kind];
            const bool vanished = pursuer.journey == Journey::Vanished;
            Subject subject{.key = {Topic::Pursuer, pursuer.monster.id.value},
                            .name = fullNameOf(pursuer.monster),
                            .glyph = kind.glyph,
                            .color = kind.color,
                            .facts = factsOf(pack_, pursuer)};
            subject.facts.insert(subject.facts.begin(),
                                 {std::string(whereFact),
                                  vanished ? "nowhere" : placeName(pack_, state_.seed, pursuer.depth)});
            subject.facts.push_back(lessonsOf(pack_, state_, pursuer.monster.id));
            if (pursuer.depth == level_.depth && !vanished)
                subject.at = nearestCell(taken.bounds(), whereabouts(pursuer, state_.turn), isFree);
            if (subject.at)
                taken[*subject.at] = 1;
            subjects_.push_back(std::move(subject));
        }
    }

    /// In outline; `dossierAt` has the whole of it.
    void addKeptLevel(const Level& level) {
        std::map<std::string, int> monsters;
        for (const Creature& monster : level.monsters) {
            if (!monster.partOf)
                ++monsters[fullNameOf(monster)];
        }
        std::map<std::string, int> items;
        for (const Item& item : level.items)
            ++items[fullNameOf(item)];
        Subject subject{.key = {Topic::KeptLevel, level.depth},
                        .name = placeName(pack_, state_.seed, level.depth),
                        .facts = {{"monsters", tallyOf(monsters)}, {"items", tallyOf(items)}}};
        const auto crossing = std::ranges::count_if(pursuersOf(state_), [&](const Pursuer& each) {
            return each.depth == level.depth && each.journey != Journey::Vanished;
        });
        subject.facts.push_back({"residents", std::to_string(level.monsters.size()), true});
        subject.facts.push_back({"pursuers", std::to_string(crossing), true, false, crossing == 0});
        for (Fact& fact : factsOf(pack_, level)) {
            if (fact.name.starts_with("left ") || fact.name.starts_with("shop ") || fact.name == "gates")
                subject.facts.push_back(std::move(fact));
        }
        subjects_.push_back(std::move(subject));
    }

    void addLore() {
        for (const ItemLore& lore : state_.lore->items) {
            if (!lore.appearance && lore.look.empty())
                continue;
            const ItemClass& itemClass = pack_.classOf(lore.kind);
            subjects_.push_back({{Topic::Appearance, lore.kind.value},
                                 lookName(pack_, *state_.lore, lore.kind),
                                 itemClass.glyph,
                                 itemClass.color,
                                 {},
                                 false,
                                 factsOf(pack_, lore)});
        }
        for (const MonsterLore& lore : state_.lore->monsters) {
            const Monster& kind = pack_.monsters[lore.kind];
            subjects_.push_back({{Topic::Species, lore.kind.value},
                                 "every " + kind.name,
                                 kind.glyph,
                                 kind.color,
                                 {},
                                 false,
                                 factsOf(pack_, lore)});
        }
    }

    const Game& game_;
    const Pack& pack_;
    const GameState& state_;
    const Level& level_; ///< The one whose things are listed.
    std::vector<Subject>& subjects_;
    std::map<ItemId, std::size_t> itemSubjects_; ///< The position of each, for its contents to find.
};

} // namespace

const Fact* Subject::fact(std::string_view factName) const {
    const auto found = std::ranges::find(facts, factName, &Fact::name);
    return found != facts.end() ? &*found : nullptr;
}

const Subject* Dossier::find(SubjectKey key) const {
    const auto found = std::ranges::find(subjects, key, &Subject::key);
    return found != subjects.end() ? &*found : nullptr;
}

Dossier dossierOf(const HeroView& view) {
    Dossier dossier{Knowledge::Hero, view.depth()};
    std::vector<Subject>& subjects = dossier.subjects;
    subjects.push_back({.name = "game",
                        .facts = {{"depth", std::to_string(view.depth())},
                                  {"status", std::string(nameOf(view.status()))},
                                  {"turn", std::to_string(view.turn()), true}}});
    addTownLife(subjects.back().facts, view);
    subjects.back().facts.push_back({"realm", view.pack().realms[view.realm()].name});
    subjects.back().facts.push_back(chaseFact(view.chased()));
    std::vector<Thing> things = view.things();
    subjects.push_back(knownHero(view, things.back()));
    things.pop_back();
    for (const PackEntry& entry : view.inventory()) {
        subjects.push_back(knownItem(view, entry, inPack(entry.letter)));
        for (const PackEntry& inner : entry.container ? view.contents(entry.id) : std::vector<PackEntry>())
            subjects.push_back(knownItem(view, inner, "in " + entry.name));
    }
    std::ranges::transform(things, std::back_inserter(subjects), knownThing);
    for (const Discovery& known : view.discoveries()) {
        const ItemClass& itemClass = view.pack().classes[known.itemClass];
        // The kind's own id would give away what a nicknamed look is.
        const auto id = static_cast<int>(Random::stream(0, known.look).state % largestNumber);
        subjects.push_back({{Topic::Appearance, id}, known.look, itemClass.glyph, itemClass.color});
        subjects.back().facts = {{"kind", known.name}, {"nickname", known.nickname}};
    }
    return dossier;
}

const Shared<Level>& levelAt(const GameState& state, int depth) {
    const std::span<const Shared<Level>> kept = keptLevelsOf(state);
    const auto found =
        std::ranges::find(kept, depth, [](const Shared<Level>& level) { return level->depth; });
    return found != kept.end() ? *found : state.level;
}

Dossier dossierOf(const Game& game, Knowledge knowledge) {
    return knowledge == Knowledge::Hero ? dossierOf(HeroView(game))
                                        : dossierAt(game, game.state().level->depth);
}

Dossier dossierAt(const Game& game, int depth) {
    Dossier dossier{Knowledge::Everything, levelAt(game.state(), depth)->depth};
    Truth(game, dossier).gather();
    return dossier;
}

std::vector<int> depthsOf(const GameState& state) {
    std::vector<int> depths{state.level->depth};
    for (const Shared<Level>& kept : keptLevelsOf(state))
        depths.push_back(kept->depth);
    std::ranges::sort(depths);
    return depths;
}

} // namespace yendor
