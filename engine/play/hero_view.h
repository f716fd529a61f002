#pragma once

#include "engine/play/game.h"
#include "engine/world/sight.h"

/// What the hero knows of a game: its figures, its map, its pack, and any question that is open.
namespace yendor {

enum class Hunger : std::uint8_t { Fed, Hungry, Weak, Fainting, Satiated };
template <>
inline constexpr auto words<Hunger> = std::to_array<Word<Hunger>>({{Hunger::Fed, "fed"},
                                                                   {Hunger::Hungry, "hungry"},
                                                                   {Hunger::Weak, "weak"},
                                                                   {Hunger::Fainting, "fainting"},
                                                                   {Hunger::Satiated, "satiated"}});

struct StatView {
    std::string name;
    std::string text; ///< As the pack shows it: "16", "15 (16)", "18/76".
};

/// The hero's figures, as a status line or a character sheet shows them.
struct HeroSheet {
    std::string name;
    int hp = 0;
    int maxHp = 0;
    int level = 0;
    int experience = 0;
    int levelStartsAt = 0;
    std::optional<int> nextLevelAt;
    int gold = 0;
    int armor = 0; ///< On the scale that the pack shows.
    std::vector<StatView> stats;
    Hunger hunger = Hunger::Fed;
    std::vector<ConditionId> conditions;
    bool gripped = false;
    int load = 0; ///< Places used, out of the rules' pack limit.
    int burden = 0;
    std::optional<int> capacity = {}; ///< Nothing where nothing weighs anything.
    int debt = 0;                     ///< Owed to a shop.
    bool engulfed = false;
    bool shackled = false;
    HeroId role = {};
    RaceId race = {};
    int mana = 0;
    int maxMana = 0;
    std::optional<int> reputation = {}; ///< Nothing where the pack gives none, until some is won or lost.
    std::optional<int> fuel = {};       ///< Of the light in use; nothing if there is none.
    int blows = 1;                      ///< In a round, with the weapon in hand.
    bool champion = false;              ///< Giving up now is retiring, and wins.
    int maimed = 0;                     ///< Lost hit points that only magic brings back.
    int images = 0;                     ///< Mirror images.
};

/// The ground of one cell, as the hero sees or remembers it.
struct CellView {
    TerrainId terrain; ///< As it looks; unset where the hero knows nothing.
    bool inSight = false;
    int faded = 0; ///< How near the hero is to forgetting it, as a percentage.
};

enum class ThingKind : std::uint8_t { Trap, Item, Magic, Monster, Hero };

/// Anything drawn over the terrain.
struct Thing {
    ThingKind kind = ThingKind::Item;
    Point at;
    char32_t glyph = 0;
    Color color;
    std::string name;
    bool inSight = false; ///< Otherwise it is remembered, or sensed from afar.
    CreatureId creature;
    MonsterId monster; ///< Unset while hallucinating.
    bool awake = false;
    int wounds = 0;    ///< 0 for unhurt, up to 4 for nearly dead.
    std::string state; ///< "asleep", "hunting, badly hurt".
    Stance stance = Stance::Hostile;
    bool segment = false; ///< Part of a monster's tail.
};

/// One line of a list of items.
struct PackEntry {
    ItemId id; ///< What a command calls it.
    char32_t letter = 0;
    char32_t glyph = 0;
    Color color;
    ClassId itemClass;
    ItemKindId kind; ///< Unset until it is identified.
    int count = 1;
    SlotId slot;
    std::string name;
    std::string nickname;
    std::string note; ///< "in hand", "worn, cursed".
    bool callable = false;
    int weight = 0;
    int price = 0;         ///< For the whole stack, if it is unpaid.
    bool aimed = false;    ///< As far as the hero can tell, using it needs a direction.
    bool aimsDown = false; ///< That could be down.
    bool container = false;
};

/// A spell of the hero's role, whether or not it is known yet, or one that it has studied.
struct SpellEntry {
    SpellId id;
    std::string name;
    int level = 0;
    int mana = 0;
    int failure = 0; ///< A percentage.
    bool known = false;
    bool aimed = false;
    std::string whyNot; ///< Why it cannot be cast now, as a sentence; empty if it can.
};

/// "3 mana, 22% fail".
std::string castingTerms(const SpellEntry& spell, const Pack& pack);

/// A gate that the hero has seen on this level.
struct GateView {
    Point at;
    bool onward = false;
    int leadsTo = 0;     ///< A depth; 0 if it is dead to the hero.
    RealmId realm;       ///< What can be seen through it, if that is not the dungeon.
    bool safe = true;    ///< As far as the hero knows, it is protected from that realm's hazard.
    bool oneWay = false; ///< The hero could not come back by it.
};

/// A kind of item that the hero has identified or nicknamed.
struct Discovery {
    ClassId itemClass;
    std::string look; ///< "plaid potion".
    std::string name; ///< "healing"; empty if it only has a nickname.
    std::string nickname;
};

/// Something that the hero can write.
struct Inscription {
    ItemKindId kind;
    std::string name; ///< "scroll of light", "map of depth 5".
    int ink = 0;
};

/// The open question, to which the next command must be an Answer. Its kind is None if there is none.
struct QuestionView {
    QuestionKind kind = QuestionKind::None;
    std::string text;
    std::vector<ItemId> items;               ///< The answers to Identify and Choose.
    std::vector<MonsterId> monsters;         ///< The answers to Genocide.
    EffectWord craft = EffectWord::Recharge; ///< Choose: what will be done to the item.
                                             /// The answers to Write, each given as its kind's id in `count`.
    std::vector<Inscription> inscriptions = {};
    char32_t ownSymbol = 0; ///< Genocide: the symbol that would wipe out the hero too, if any would.
};

// counter.h
struct Counter;
struct TimeOfDay;
struct Trade;
struct JournalEntry; // journal.h

class Keymap;

/// What the hero knows of a game, with the pack's tables; nothing here leads to the hidden state.
/// It is cheap to make, and good only until the game next changes.
class HeroView {
public:
    explicit HeroView(const Game& game, const Keymap* keymap = nullptr)
        : pack_(&game.pack()), state_(&game.state()), keymap_(keymap), sight_(*pack_, *state_) {}
    explicit HeroView(const Game&& game, const Keymap* keymap = nullptr) = delete;

    const Pack& pack() const { return *pack_; }
    /// The player's keys, for the texts that name them; null if none were given. See `keymapOf`.
    const Keymap* keymap() const { return keymap_; }
    Status status() const { return state_->status; }
    int turn() const { return state_->turn; }
    int depth() const { return state_->level->depth; }
    Point position() const { return state_->hero.at; }
    int hp() const { return state_->hero.hp; }
    HeroSheet sheet() const;
    /// The classic status line.
    std::string statusLine() const;
    /// Whether one of the hero's conditions gives this trait. Traits of items stay hidden.
    bool feels(TraitWord trait) const;
    /// Whether the only thing to do is to endure.
    bool helpless() const;
    /// Whether the hero is in the middle of some work, which the Labor command goes on with.
    bool laboring() const;
    /// Why a command would be refused, as a sentence; empty if it would not.
    std::string whyNot(const Command& command) const;
    /// Whether the pack lets the player choose this.
    bool offers(Preference preference) const;
    bool prefers(Preference preference) const;
    QuestionView question() const;

    /// The scenario that this game is a try at; unset for any other game.
    LevelPlanId scenario() const;
    /// The drawn level's name, else that of its part of the dungeon plan; empty if neither has one.
    std::string levelName() const;

    /// Unset in the dungeon proper.
    RealmId realm() const { return state_->level->realm; }

    /// "depth 5", "the town" or "the Plane of Fire".
    std::string placeName() const;

    std::vector<GateView> gates() const;
    /// Whether the hero is known to be protected from a realm's hazard, if it has one.
    bool feelsSafeIn(RealmId realm) const;

    /// Whether every monster on every level is after the hero.
    bool chased() const { return isChased(*state_); }
    /// The drawn level's, in any number of lines; often empty.
    const std::string& briefing() const { return pack_->levels[state_->level->plan].briefing; }
    /// The level's goal with its progress, as in "Survive 20 turns: 12 to go"; empty if none is open.
    std::string goal() const;
    /// The cells of which the hero must reach one; empty unless that is the open goal.
    std::span<const Point> goalPlaces() const;
    /// How the dungeon is won, as in "To win, slay the dragon"; empty for climbing out, and in a scenario
    /// with a goal.
    std::string quest() const;

    /// Nothing in a game with no town.
    std::optional<TimeOfDay> timeOfDay() const;
    /// The business of the building whose door the hero is on; nothing if there is none to be done.
    std::optional<Trade> trade() const;
    std::optional<Counter> counter() const;
    /// The town's open quest, if any.
    Bounty bounty() const;
    /// The same in words, as in "Slay a cave troll, for 350 gold"; empty if there is none.
    std::string errand() const;

    Rect bounds() const { return state_->level->map->terrain.bounds(); }
    CellView cell(Point at) const;
    /// Back to front: traps, items, monsters, the hero.
    std::vector<Thing> things() const;
    /// The monsters among them.
    std::vector<Thing> monsters() const;
    /// Whether the known terrain allows a step between neighbouring cells.
    bool canStep(Point from, Point to) const;
    /// The cells that something thrown would cross, as far as the hero can tell.
    std::vector<Point> aimPath(Direction direction) const;
    /// One glyph a cell, as on a terminal; every row is full width.
    std::vector<std::string> mapRows() const;

    /// Grouped by class. Items that share a line are one entry, with the id of the first.
    std::vector<PackEntry> inventory() const;
    std::vector<Discovery> discoveries() const;
    /// In order of chapter.
    std::vector<JournalEntry> journal() const;
    /// The role's in order of level, and then those that were studied, oldest first.
    std::vector<SpellEntry> spells() const;
    /// Whether a step would strike a good creature, and the hero has scruples enough to ask first.
    bool hesitates(Direction direction) const;
    /// What lies in the hero's cell, newest first. These have no letters, and nor have the next.
    std::vector<PackEntry> underfoot() const;
    /// What is inside a container that the hero carries.
    std::vector<PackEntry> contents(ItemId container) const;
    /// The words in the hero's cell; empty if there are none, or the hero cannot make them out.
    std::string writingUnderfoot() const;

private:
    friend class Senses; ///< The same knowledge with no text in it.

    PackEntry entryOf(const Item& item) const;
    Thing sighted(const Sighting& sighting, ByCell<Item>& items) const;
    Thing perceived(const Creature& monster) const;

    const Pack* pack_;
    const GameState* state_;
    const Keymap* keymap_;
    Sight sight_;
};

/// One glyph a cell with nothing hidden: secret ways open, traps, items, monsters and the hero.
std::vector<std::string> trueMapRows(const Game& game);

} // namespace yendor
