// What the hero knows of itself and its pack.
#include "engine/play/hero_view.h"

#include "engine/play/aims.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/writings.h"
#include "engine/play/hero/answers.h"
#include "engine/play/hero/casting.h"
#include "engine/play/hero/refusals.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/crafts.h"
#include "engine/play/items/wishes.h"
#include "engine/play/senses.h"
#include "engine/play/trade/shops.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

std::string noteOn(const Pack& pack, const Lore& lore, const Item& item) {
    std::string note = pack.slots[item.slot].note;
    if (item.virtue != 0)
        appendListed(note, virtueText(pack, item));
    if (item.rustproof)
        appendListed(note, "protected");
    if (curseIsKnown(pack, lore, item))
        appendListed(note, "cursed");
    return note;
}

/// The bill, and what has been stolen from any keeper who lives to remember it.
int owedInAll(const GameState& state) {
    std::int64_t total = std::int64_t{debtOf(state)} + state.level->shop.stolen;
    for (const Shared<Level>& kept : keptLevelsOf(state))
        total += kept->shop.stolen;
    return capped(total);
}

/// Where a whole symbol goes at once, its first kind stands for the rest.
std::vector<MonsterId> mortalKinds(const Pack& pack, const Lore& lore, bool bySymbol) {
    std::vector<MonsterId> kinds;
    for (const Monster& monster : pack.monsters) {
        const auto looksAlike = [&](MonsterId other) { return pack.monsters[other].glyph == monster.glyph; };
        if (isMortalKind(pack, lore, monster.id) && !(bySymbol && std::ranges::any_of(kinds, looksAlike)))
            kinds.push_back(monster.id);
    }
    return kinds;
}

} // namespace

std::string castingTerms(const SpellEntry& spell, const Pack& pack) {
    return fmt::format("{} {}, {}% fail", spell.mana, pack.rules.manaName, spell.failure);
}

HeroSheet HeroView::sheet() const {
    const Rules& rules = pack_->rules;
    const Creature& hero = state_->hero;
    const int armor = wornArmor(*pack_, hero);
    HeroSheet sheet{.name = state_->heroName,
                    .hp = hero.hp,
                    .maxHp = hero.maxHp,
                    .level = hero.level,
                    .experience = hero.experience,
                    .levelStartsAt = experienceFor(*pack_, hero, hero.level).value_or(0),
                    .nextLevelAt = experienceFor(*pack_, hero, hero.level + 1),
                    .gold = hero.gold,
                    .armor = rules.armorShownFrom != 0 ? rules.armorShownFrom - armor : armor,
                    .hunger = Senses(*this).hunger(),
                    .gripped = static_cast<bool>(hero.heldBy),
                    .load = loadOf(*pack_, hero),
                    .debt = owedInAll(*state_),
                    .engulfed = hero.swallowed > 0,
                    .shackled = static_cast<bool>(state_->fetters.ball),
                    .role = hero.role,
                    .race = hero.race,
                    .mana = hero.mana,
                    .maxMana = mostManaOf(*pack_, hero),
                    .champion = state_->champion,
                    .maimed = hero.maxHp - std::min(mostMended(hero), hero.maxHp),
                    .images = hero.images};
    if (!rules.firstReputation.empty() || state_->reputation != 0)
        sheet.reputation = state_->reputation;
    if (const Item* const lamp = lampOf(*pack_, hero))
        sheet.fuel = lamp->charges;
    if (const Item* const weapon = equipped(*pack_, hero, SlotRole::Weapon))
        sheet.blows = blowsWith(*pack_, hero, pack_->items[weapon->kind]);
    if (rules.carryingStat) {
        sheet.burden = burdenOf(*pack_, hero);
        sheet.capacity = capacityOf(*pack_, hero);
    }
    for (const Stat& stat : pack_->stats) {
        if (stat.hidden)
            continue;
        const int value = statOf(*pack_, hero, stat.id);
        const int best = baseStat(*pack_, hero, stat.id).best;
        const std::string ofBest = stat.showsBest ? fmt::format(" ({})", statText(stat, best)) : "";
        sheet.stats.push_back({stat.name, statText(stat, value) + ofBest});
    }
    for (const Affliction& affliction : hero.conditions) {
        if (pack_->conditions[affliction.condition].evident)
            sheet.conditions.push_back(affliction.condition);
    }
    return sheet;
}

std::string HeroView::statusLine() const {
    const HeroSheet hero = sheet();
    std::string line = fmt::format("{}  Gold {}  Hit points {} ({})", capitalized(placeName()), hero.gold,
                                   hero.hp, hero.maxHp);
    if (hero.maimed > 0)
        line += fmt::format("  Maimed {}", hero.maimed);
    if (hero.maxMana > 0)
        line += fmt::format("  {} {} ({})", capitalized(pack_->rules.manaName), hero.mana, hero.maxMana);
    // Many stats leave room for only the first letters of each, and for its present value.
    constexpr std::size_t fewStats = 3;
    for (const StatView& stat : hero.stats) {
        const bool brief = hero.stats.size() > fewStats;
        line +=
            fmt::format("  {} {}", capitalized(brief ? toUtf8(fromUtf8(stat.name).substr(0, 3)) : stat.name),
                        brief ? stat.text.substr(0, stat.text.find(' ')) : stat.text);
    }
    line += fmt::format("  Armour {}  Experience {}/{}", hero.armor, hero.level, hero.experience);
    if (hero.hunger != Hunger::Fed)
        line += "  " + capitalized(std::string(nameOf(hero.hunger)));
    return line;
}

bool HeroView::feels(TraitWord trait) const {
    return std::ranges::any_of(state_->hero.conditions, [&](const Affliction& affliction) {
        return contains(pack_->conditions[affliction.condition].traits, trait);
    });
}

bool HeroView::helpless() const {
    return status() == Status::Playing && !state_->question && heroIsHelpless(*pack_, *state_);
}

bool HeroView::laboring() const {
    return state_->labor.underWay && whyNot({CommandKind::Labor}).empty();
}

std::string HeroView::whyNot(const Command& command) const {
    return whyRefused(*pack_, *state_, command);
}

bool HeroView::offers(Preference preference) const {
    return offersPreference(pack_->rules, preference);
}

bool HeroView::prefers(Preference preference) const {
    return preference == Preference::AskNicknames ? state_->askNicknames : state_->followBends;
}

LevelPlanId HeroView::scenario() const {
    return scenarioOf(*pack_, *state_);
}

std::string HeroView::levelName() const {
    return levelNameOf(*pack_, *state_->level);
}

std::string HeroView::goal() const {
    return goalText(*pack_, *state_);
}

std::span<const Point> HeroView::goalPlaces() const {
    const Level& level = *state_->level;
    return pack_->levels[level.goal == Goal::ReachPlace ? level.plan : LevelPlanId{}].goalPlaces;
}

std::string HeroView::quest() const {
    return questText(*pack_, *state_);
}

QuestionView HeroView::question() const {
    const Question& question = state_->question;
    QuestionView view{question.kind};
    switch (question.kind) {
    case QuestionKind::None: break;
    case QuestionKind::Identify:
        view.text = "Identify what?";
        view.items = identifiable(*pack_, *state_, question.classes);
        break;
    case QuestionKind::Choose:
        view.text = askingFor(question.craft);
        view.items = workable(*pack_, state_->hero, question.craft);
        view.craft = question.craft;
        break;
    case QuestionKind::Write:
        view.text = pack_->rules.inkItem ? fmt::format("Write what, with {} of ink?",
                                                       counted(inkOf(*pack_, state_->hero), "drop"))
                                         : "Write what?";
        view.inscriptions = inscriptionsOf(*pack_, *state_);
        break;
    case QuestionKind::Genocide:
        view.text =
            question.bySymbol ? "Wipe out everyone with which symbol?" : "Wipe out which kind of monster?";
        view.monsters = mortalKinds(*pack_, *state_->lore, question.bySymbol);
        view.ownSymbol = question.bySymbol ? pack_->heroes[state_->hero.role].glyph : 0;
        break;
    case QuestionKind::Nickname:
        view.text = fmt::format("A nickname for the {}?", kindName(*pack_, *state_->lore, question.item));
        break;
    case QuestionKind::Aim: view.text = "In which direction?"; break;
    case QuestionKind::Wish: view.text = "What do you wish for?"; break;
    case QuestionKind::Place: view.text = "Where to?"; break;
    case QuestionKind::Scry: view.text = "Where will you look?"; break;
    case QuestionKind::Locate: view.text = "Locate what? Name an item, or a class of them."; break;
    case QuestionKind::Depth: view.text = "To which depth?"; break;
    case QuestionKind::Name: view.text = "What name do you give?"; break;
    case QuestionKind::Retire: view.text = "Retire now in glory, or play on at the risk of it?"; break;
    }
    return view;
}

PackEntry HeroView::entryOf(const Item& item) const {
    const Lore& lore = *state_->lore;
    const ItemClass& itemClass = pack_->classOf(item.kind);
    const ItemKind& kind = pack_->items[item.kind];
    const int price = item.unpaid ? priceOf(*state_, item) : 0;
    // Being asked for a direction is how an unknown wand first gives something away.
    const bool isPointed = itemClass.use == Use::Zap || itemClass.use == Use::Apply;
    const bool aimed = isPointed && (needsDirection(kind.use) ||
                                     (itemClass.use == Use::Zap && !pack_->rules.itemBeforeDirection));
    return {.id = item.id,
            .glyph = itemClass.glyph,
            .color = itemClass.color,
            .itemClass = itemClass.id,
            .kind = knowsItem(lore, item) ? item.kind : ItemKindId{},
            .count = item.count,
            .slot = item.slot,
            .name = itemName(*pack_, lore, item),
            .nickname = nicknameOf(*pack_, lore, item),
            .note = noteOn(*pack_, lore, item),
            .callable = isCallable(*pack_, lore, item),
            .weight = pack_->rules.carryingStat ? weightOf(*pack_, item) : 0,
            .price = price,
            .aimed = aimed,
            .aimsDown = aimed && (lore.knows(item.kind) ? needsDirection(kind.use, true)
                                                        : static_cast<bool>(pack_->rules.holeTrap)),
            .container = kind.holds > 0};
}

std::vector<PackEntry> HeroView::inventory() const {
    std::vector<PackEntry> entries;
    for (const Item* const item : listedItems(*pack_, *state_)) {
        if (!entries.empty() && entries.back().letter == letterOf(*item))
            continue;
        const Item& first = *std::ranges::find(state_->hero.items, item->letter, &Item::letter);
        entries.emplace_back(entryOf(wholeLine(*pack_, state_->hero.items, first))).letter = letterOf(first);
    }
    return entries;
}

std::vector<PackEntry> HeroView::underfoot() const {
    std::vector<PackEntry> entries;
    const auto isHere = [&](const Item& item) {
        return item.at == position() && state_->hero.swallowed == 0;
    };
    forEachLine(*pack_, state_->level->items, isHere,
                [&](const Item& line) { entries.insert(entries.begin(), entryOf(line)); });
    return entries;
}

std::vector<PackEntry> HeroView::contents(ItemId container) const {
    std::vector<PackEntry> entries;
    const auto isInside = [&](const Item& item) {
        return item.inside == container && findItem(state_->hero.items, container) != nullptr;
    };
    forEachLine(*pack_, state_->packed, isInside,
                [&](const Item& line) { entries.push_back(entryOf(line)); });
    return entries;
}

std::string HeroView::writingUnderfoot() const {
    return legibleWriting(*state_);
}

std::vector<Discovery> HeroView::discoveries() const {
    std::vector<Discovery> found;
    for (const ItemLore& lore : state_->lore->items) {
        const ItemKind& kind = pack_->items[lore.kind];
        if ((lore.appearance || !lore.look.empty()) && (lore.known || !lore.nickname.empty()))
            found.push_back({kind.itemClass, lookName(*pack_, *state_->lore, kind.id),
                             lore.known ? kind.name : "", lore.nickname});
    }
    // The table's order would give away what a nicknamed kind is.
    std::ranges::sort(found, {}, [](const Discovery& each) {
        return std::tie(each.itemClass, each.look, each.name, each.nickname);
    });
    return found;
}

std::vector<SpellEntry> HeroView::spells() const {
    const Creature& hero = state_->hero;
    std::vector<SpellEntry> entries;
    for (const Spell& spell : pack_->spells) {
        if (const std::optional<SpellTerms> terms = termsOf(*pack_, *state_, spell))
            entries.push_back({spell.id, spell.name, terms->level, terms->mana, terms->failure,
                               terms->level <= hero.level, needsDirection(spell.powers),
                               whyNoCasting(*pack_, *state_, spell.id)});
    }
    const std::vector<SpellId>& studied = state_->lore->spells;
    std::ranges::sort(entries, {}, [&](const SpellEntry& entry) {
        const auto place = std::ranges::find(studied, entry.id);
        return std::tuple(place == studied.end() ? -1 : place - studied.begin(), entry.level,
                          pack_->spells.indexOf(entry.id));
    });
    return entries;
}

bool HeroView::hesitates(Direction direction) const {
    const Creature* const monster = state_->level->monsterAt(position() + stepOf(direction));
    if (monster == nullptr || !monster->has(TraitWord::Good) || !sight_.perceives(*monster) ||
        state_->hero.has(TraitWord::Hallucinating))
        return false;
    // Asking changes nothing, so it draws on no stream of the game's.
    Random scruple = Random::stream(state_->seed, "scruple", {state_->turn});
    return 1 + scruple.below(100) >= -state_->reputation;
}

} // namespace yendor
