#pragma once

#include "engine/base/members.h"
#include "engine/world/state.h"

#include <tuple>

/// The state of a game, described once. Checkpoints and digests derive from this, so a name here is for ever.
namespace yendor {

template <typename Owner, typename Type>
struct Member {
    std::string_view name;
    Type Owner::* pointer;
};

template <typename Owner, typename Type>
Member(const char*, Type Owner::*) -> Member<Owner, Type>;

template <typename T>
inline constexpr std::nullptr_t membersOf = nullptr;

template <typename T>
concept Described = !std::is_null_pointer_v<decltype(membersOf<T>)>;

/// It does not compile unless every member is listed, but for so many derived ones.
template <typename T, std::size_t Derived = 0, typename... Members>
constexpr auto described(Members... members) {
    static_assert(hasMembers<T, sizeof...(Members) + Derived>, "every member needs a name");
    return std::tuple(members...);
}

/// Calls `visit(name, pointer)` for each member.
template <Described T, typename Visit>
constexpr void forEachMember(const Visit& visit) {
    std::apply([&](const auto&... member) { (visit(member.name, member.pointer), ...); }, membersOf<T>);
}

template <>
inline constexpr auto membersOf<Trait> = described<Trait>(
    Member{"word", &Trait::word}, Member{"subject", &Trait::subject}, Member{"amount", &Trait::amount});

template <>
inline constexpr auto membersOf<Guard> =
    described<Guard>(Member{"chance", &Guard::chance}, Member{"save", &Guard::save},
                     Member{"unless", &Guard::unless}, Member{"only", &Guard::only});

template <>
inline constexpr auto membersOf<Term> =
    described<Term>(Member{"gauge", &Term::gauge}, Member{"share", &Term::share}, Member{"die", &Term::die});

template <>
inline constexpr auto membersOf<Effect> =
    described<Effect>(Member{"word", &Effect::word}, Member{"link", &Effect::link},
                      Member{"subjects", &Effect::subjects}, Member{"amount", &Effect::amount},
                      Member{"bonus", &Effect::bonus}, Member{"element", &Effect::element},
                      Member{"guard", &Effect::guard}, Member{"options", &Effect::options},
                      Member{"text", &Effect::text}, Member{"terms", &Effect::terms});

template <>
inline constexpr auto membersOf<Power> =
    described<Power>(Member{"delivery", &Power::delivery}, Member{"verb", &Power::verb},
                     Member{"damage", &Power::damage}, Member{"times", &Power::times},
                     Member{"range", &Power::range}, Member{"guard", &Power::guard},
                     Member{"options", &Power::options}, Member{"effects", &Power::effects},
                     Member{"farthest", &Power::farthest}, Member{"kind", &Power::kind});

template <>
inline constexpr auto membersOf<Item> =
    described<Item>(Member{"id", &Item::id}, Member{"kind", &Item::kind}, Member{"count", &Item::count},
                    Member{"plus", &Item::plus}, Member{"damage_plus", &Item::damagePlus},
                    Member{"charges", &Item::charges}, Member{"bundle", &Item::bundle},
                    Member{"at", &Item::at}, Member{"slot", &Item::slot}, Member{"letter", &Item::letter},
                    Member{"cursed", &Item::cursed}, Member{"curse_known", &Item::curseKnown},
                    Member{"known", &Item::known}, Member{"rustproof", &Item::rustproof},
                    Member{"handled", &Item::handled}, Member{"label", &Item::label}, Member{"of", &Item::of},
                    Member{"born", &Item::born}, Member{"load", &Item::load}, Member{"inside", &Item::inside},
                    Member{"unpaid", &Item::unpaid}, Member{"unseen", &Item::unseen},
                    Member{"virtue", &Item::virtue});

template <>
inline constexpr auto membersOf<Affliction> =
    described<Affliction>(Member{"condition", &Affliction::condition}, Member{"left", &Affliction::left});

template <>
inline constexpr auto membersOf<StatValue> = described<StatValue>(
    Member{"stat", &StatValue::stat}, Member{"value", &StatValue::value}, Member{"best", &StatValue::best});

template <>
inline constexpr auto membersOf<Pose> =
    described<Pose>(Member{"item", &Pose::item}, Member{"terrain", &Pose::terrain});

template <>
inline constexpr auto membersOf<Motive> =
    described<Motive>(Member{"place", &Motive::place}, Member{"depth", &Motive::depth},
                      Member{"stage", &Motive::stage}, Member{"until", &Motive::until},
                      Member{"tutor", &Motive::tutor}, Member{"noticed", &Motive::noticed},
                      Member{"spoken", &Motive::spoken}, Member{"brandished", &Motive::brandished},
                      Member{"retreating", &Motive::retreating}, Member{"gave", &Motive::gave},
                      Member{"dancing", &Motive::dancing});

// Its traits, speed and pace are worked out, not stored.
template <>
inline constexpr auto membersOf<Creature> = described<Creature, 3>(
    Member{"id", &Creature::id}, Member{"role", &Creature::role}, Member{"kind", &Creature::kind},
    Member{"at", &Creature::at}, Member{"hp", &Creature::hp}, Member{"max_hp", &Creature::maxHp},
    Member{"level", &Creature::level}, Member{"experience", &Creature::experience},
    Member{"armor", &Creature::armor}, Member{"energy", &Creature::energy}, Member{"gold", &Creature::gold},
    Member{"food", &Creature::food}, Member{"quiet_turns", &Creature::quietTurns},
    Member{"active", &Creature::active}, Member{"cancelled", &Creature::cancelled},
    Member{"gazed", &Creature::gazed}, Member{"gone", &Creature::gone}, Member{"goal", &Creature::goal},
    Member{"held_by", &Creature::heldBy}, Member{"pose", &Creature::pose}, Member{"stats", &Creature::stats},
    Member{"conditions", &Creature::conditions}, Member{"gained", &Creature::gained},
    Member{"items", &Creature::items}, Member{"stance", &Creature::stance},
    Member{"hidden", &Creature::hidden}, Member{"struck", &Creature::struck},
    Member{"swallowed", &Creature::swallowed}, Member{"timer", &Creature::timer},
    Member{"true_kind", &Creature::trueKind}, Member{"part_of", &Creature::partOf},
    Member{"name", &Creature::name}, Member{"trail", &Creature::trail},
    Member{"known_traps", &Creature::knownTraps}, Member{"race", &Creature::race},
    Member{"slumber", &Creature::slumber}, Member{"mana", &Creature::mana},
    Member{"hp_part", &Creature::hpPart}, Member{"mana_part", &Creature::manaPart},
    Member{"experience_part", &Creature::experiencePart}, Member{"motive", &Creature::motive},
    Member{"maimed", &Creature::maimed}, Member{"images", &Creature::images},
    Member{"charmer", &Creature::charmer}, Member{"stepped_in", &Creature::steppedIn});

template <>
inline constexpr auto membersOf<Region> =
    described<Region>(Member{"kind", &Region::kind}, Member{"lit", &Region::lit},
                      Member{"bounds", &Region::bounds}, Member{"exits", &Region::exits},
                      Member{"irregular", &Region::irregular}, Member{"in_vault", &Region::inVault},
                      Member{"use", &Region::use}, Member{"wares", &Region::wares},
                      Member{"entered", &Region::entered}, Member{"sealed", &Region::sealed});

template <>
inline constexpr auto membersOf<Map> =
    described<Map>(Member{"terrain", &Map::terrain}, Member{"region_at", &Map::regionAt},
                   Member{"regions", &Map::regions}, Member{"freeform", &Map::freeform},
                   Member{"maze", &Map::maze});

template <>
inline constexpr auto membersOf<Trap> =
    described<Trap>(Member{"kind", &Trap::kind}, Member{"at", &Trap::at}, Member{"found", &Trap::found},
                    Member{"once", &Trap::once});

template <>
inline constexpr auto membersOf<Sighting> =
    described<Sighting>(Member{"at", &Sighting::at}, Member{"looks", &Sighting::looks},
                        Member{"creature", &Sighting::creature}, Member{"monster", &Sighting::monster});

template <>
inline constexpr auto membersOf<Memory> =
    described<Memory>(Member{"terrain", &Memory::terrain}, Member{"sightings", &Memory::sightings},
                      Member{"fade", &Memory::fade}, Member{"faded_at", &Memory::fadedAt});

template <>
inline constexpr auto membersOf<Writing> = described<Writing>(
    Member{"at", &Writing::at}, Member{"text", &Writing::text}, Member{"script", &Writing::script});

template <>
inline constexpr auto membersOf<Shop> =
    described<Shop>(Member{"keeper", &Shop::keeper}, Member{"room", &Shop::room}, Member{"door", &Shop::door},
                    Member{"post", &Shop::post}, Member{"stolen", &Shop::stolen},
                    Member{"pursuing", &Shop::pursuing}, Member{"last_dunned", &Shop::lastDunned});

template <>
inline constexpr auto membersOf<Breach> =
    described<Breach>(Member{"at", &Breach::at}, Member{"terrain", &Breach::terrain});

template <>
inline constexpr auto membersOf<Escort> =
    described<Escort>(Member{"guard", &Escort::guard}, Member{"waited", &Escort::waited},
                      Member{"exit", &Escort::exit}, Member{"breaches", &Escort::breaches},
                      Member{"done", &Escort::done});

template <>
inline constexpr auto membersOf<Vantage> =
    described<Vantage>(Member{"at", &Vantage::at}, Member{"until", &Vantage::until});

template <>
inline constexpr auto membersOf<GateEnd> = described<GateEnd>(
    Member{"gate", &GateEnd::gate}, Member{"onward", &GateEnd::onward}, Member{"at", &GateEnd::at});

template <>
inline constexpr auto membersOf<Patch> =
    described<Patch>(Member{"at", &Patch::at}, Member{"terrain", &Patch::terrain},
                     Member{"under", &Patch::under}, Member{"until", &Patch::until},
                     Member{"by_hero", &Patch::byHero});

template <>
inline constexpr auto membersOf<Lesson> =
    described<Lesson>(Member{"learner", &Lesson::learner}, Member{"target", &Lesson::target},
                      Member{"ward", &Lesson::ward}, Member{"subject", &Lesson::subject},
                      Member{"item", &Lesson::item}, Member{"condition", &Lesson::condition});

template <>
inline constexpr auto membersOf<Level> = described<Level>(
    Member{"depth", &Level::depth}, Member{"map", &Level::map}, Member{"memory", &Level::memory},
    Member{"monsters", &Level::monsters}, Member{"items", &Level::items}, Member{"traps", &Level::traps},
    Member{"plan", &Level::plan}, Member{"goal", &Level::goal}, Member{"goal_since", &Level::goalSince},
    Member{"left_at", &Level::leftAt}, Member{"left_on", &Level::leftOn},
    Member{"writings", &Level::writings}, Member{"scent", &Level::scent}, Member{"shop", &Level::shop},
    Member{"escort", &Level::escort}, Member{"births", &Level::births}, Member{"realm", &Level::realm},
    Member{"gates", &Level::gates}, Member{"vantage", &Level::vantage}, Member{"patches", &Level::patches},
    Member{"hazardous", &Level::hazardous});

template <>
inline constexpr auto membersOf<KeptLevels> = described<KeptLevels>(Member{"levels", &KeptLevels::levels});

template <>
inline constexpr auto membersOf<Pursuer> =
    described<Pursuer>(Member{"monster", &Pursuer::monster}, Member{"depth", &Pursuer::depth},
                       Member{"journey", &Pursuer::journey}, Member{"since", &Pursuer::since},
                       Member{"due", &Pursuer::due}, Member{"to", &Pursuer::to},
                       Member{"goal", &Pursuer::goal});

template <>
inline constexpr auto membersOf<Pursuers> =
    described<Pursuers>(Member{"list", &Pursuers::list}, Member{"chasing", &Pursuers::chasing});

template <>
inline constexpr auto membersOf<ItemLore> =
    described<ItemLore>(Member{"kind", &ItemLore::kind}, Member{"appearance", &ItemLore::appearance},
                        Member{"look", &ItemLore::look}, Member{"look_worth", &ItemLore::lookWorth},
                        Member{"known", &ItemLore::known}, Member{"nickname", &ItemLore::nickname},
                        Member{"made", &ItemLore::made}, Member{"held", &ItemLore::held},
                        Member{"singly", &ItemLore::singly});

template <>
inline constexpr auto membersOf<MonsterLore> =
    described<MonsterLore>(Member{"kind", &MonsterLore::kind}, Member{"extinct", &MonsterLore::extinct},
                           Member{"grips", &MonsterLore::grips}, Member{"killed", &MonsterLore::killed},
                           Member{"met", &MonsterLore::met}, Member{"met_on", &MonsterLore::metOn},
                           Member{"tally", &MonsterLore::tally});

template <>
inline constexpr auto membersOf<GateLore> = described<GateLore>(
    Member{"depth", &GateLore::depth}, Member{"gate", &GateLore::gate}, Member{"onward", &GateLore::onward});

template <>
inline constexpr auto membersOf<Letter> = described<Letter>(
    Member{"turn", &Letter::turn}, Member{"depth", &Letter::depth}, Member{"text", &Letter::text});

template <>
inline constexpr auto membersOf<Lore> =
    described<Lore>(Member{"items", &Lore::items}, Member{"monsters", &Lore::monsters},
                    Member{"spells", &Lore::spells}, Member{"gates", &Lore::gates},
                    Member{"letters", &Lore::letters}, Member{"letters_read", &Lore::lettersRead});

template <>
inline constexpr auto membersOf<Cause> = described<Cause>(
    Member{"user", &Cause::user}, Member{"item", &Cause::item}, Member{"item_kind", &Cause::itemKind},
    Member{"trap", &Cause::trap}, Member{"monster", &Cause::monster}, Member{"origin", &Cause::origin},
    Member{"heading", &Cause::heading}, Member{"down", &Cause::down}, Member{"spell", &Cause::spell},
    Member{"vigor", &Cause::vigor}, Member{"roll", &Cause::roll}, Member{"spread", &Cause::spread},
    Member{"realm", &Cause::realm}, Member{"terrain", &Cause::terrain},
    Member{"condition", &Cause::condition});

template <>
inline constexpr auto membersOf<Task> =
    described<Task>(Member{"kind", &Task::kind}, Member{"cause", &Task::cause}, Member{"power", &Task::power},
                    Member{"direction", &Task::direction}, Member{"target", &Task::target},
                    Member{"next", &Task::next}, Member{"worked", &Task::worked},
                    Member{"depth", &Task::depth});

template <>
inline constexpr auto membersOf<Question> =
    described<Question>(Member{"kind", &Question::kind}, Member{"classes", &Question::classes},
                        Member{"item", &Question::item}, Member{"more", &Question::more},
                        Member{"by_symbol", &Question::bySymbol}, Member{"craft", &Question::craft});

template <>
inline constexpr auto membersOf<Chart> =
    described<Chart>(Member{"item", &Chart::item}, Member{"depth", &Chart::depth},
                     Member{"visit", &Chart::visit}, Member{"terrain", &Chart::terrain});

template <>
inline constexpr auto membersOf<Charts> = described<Charts>(Member{"list", &Charts::list});

template <>
inline constexpr auto membersOf<Visits> =
    described<Visits>(Member{"depth", &Visits::depth}, Member{"count", &Visits::count});

template <>
inline constexpr auto membersOf<Debt> =
    described<Debt>(Member{"item", &Debt::item}, Member{"price", &Debt::price});

template <>
inline constexpr auto membersOf<Labor> =
    described<Labor>(Member{"kind", &Labor::kind}, Member{"item", &Labor::item},
                     Member{"depth", &Labor::depth}, Member{"at", &Labor::at}, Member{"down", &Labor::down},
                     Member{"effort", &Labor::effort}, Member{"needed", &Labor::needed},
                     Member{"under_way", &Labor::underWay});

template <>
inline constexpr auto membersOf<Fetters> =
    described<Fetters>(Member{"ball", &Fetters::ball}, Member{"chain", &Fetters::chain});

template <>
inline constexpr auto membersOf<Deeds> =
    described<Deeds>(Member{"experience", &Deeds::experience}, Member{"discoveries", &Deeds::discoveries},
                     Member{"first_gold", &Deeds::firstGold}, Member{"escaped", &Deeds::escaped});

template <>
inline constexpr auto membersOf<Warning> =
    described<Warning>(Member{"turn", &Warning::turn}, Member{"grade", &Warning::grade});

template <>
inline constexpr auto membersOf<ShopShelf> =
    described<ShopShelf>(Member{"building", &ShopShelf::building}, Member{"staples", &ShopShelf::staples},
                         Member{"wares", &ShopShelf::wares});

template <>
inline constexpr auto membersOf<Bounty> = described<Bounty>(
    Member{"quarry", &Bounty::quarry}, Member{"reward", &Bounty::reward}, Member{"earned", &Bounty::earned});

template <>
inline constexpr auto membersOf<TownLife> =
    described<TownLife>(Member{"slept", &TownLife::slept}, Member{"watch", &TownLife::watch},
                        Member{"shelves", &TownLife::shelves}, Member{"bounty", &TownLife::bounty},
                        Member{"called_at", &TownLife::calledAt}, Member{"beggar", &TownLife::beggar});

template <>
inline constexpr auto membersOf<GameState> = described<GameState>(
    Member{"seed", &GameState::seed}, Member{"hero_name", &GameState::heroName},
    Member{"status", &GameState::status}, Member{"killer", &GameState::killer},
    Member{"turn", &GameState::turn}, Member{"hero", &GameState::hero}, Member{"level", &GameState::level},
    Member{"lore", &GameState::lore}, Member{"kept", &GameState::kept},
    Member{"begun_on", &GameState::begunOn}, Member{"accomplished", &GameState::accomplished},
    Member{"visits", &GameState::visits}, Member{"deepest", &GameState::deepest},
    Member{"levels_without_food", &GameState::levelsWithoutFood},
    Member{"wanderer_wait", &GameState::wandererWait}, Member{"wanderer_ticks", &GameState::wandererTicks},
    Member{"helpless_turns", &GameState::helplessTurns}, Member{"ask_nicknames", &GameState::askNicknames},
    Member{"follow_bends", &GameState::followBends}, Member{"random", &GameState::random},
    Member{"last_id", &GameState::lastId}, Member{"phase", &GameState::phase},
    Member{"phase_begun", &GameState::phaseBegun}, Member{"agenda", &GameState::agenda},
    Member{"question", &GameState::question}, Member{"packed", &GameState::packed},
    Member{"bill", &GameState::bill}, Member{"meal", &GameState::meal}, Member{"labor", &GameState::labor},
    Member{"fetters", &GameState::fetters}, Member{"deeds", &GameState::deeds},
    Member{"warning", &GameState::warning}, Member{"may_be_haunted", &GameState::mayBeHaunted},
    Member{"resting", &GameState::resting}, Member{"reputation", &GameState::reputation},
    Member{"champion", &GameState::champion}, Member{"town", &GameState::town},
    Member{"pursuers", &GameState::pursuers}, Member{"charts", &GameState::charts},
    Member{"memory_clock", &GameState::memoryClock}, Member{"lessons", &GameState::lessons});

} // namespace yendor
