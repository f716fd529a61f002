// What is recalled of monsters from game to game, what an edit makes it forget, and how gear is compared.

#include "engine/input/describe/discoveries.h"
#include "engine/input/describe/outfitter.h"
#include "engine/input/recall/recall_text.h"
#include "engine/store/library.h"
#include "engine/store/pack_file.h"
#include "engine/store/recall_book.h"
#include "engine/store/session.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

#include <SQLiteCpp/Database.h>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A troll that always does 3, 3 and 4, and a hero who cannot miss it and kills it with the third blow.
constexpr const char* duel = R"(room @T....
where T monster troll awake
[rules] wanderer_chance = 0
[rules] hero_hits_monster = 1d20 >= 1
[rules] monster_hits_hero = 1d20 >= 1
[rules] fighting_stops_healing = yes
[monster: troll] attacks = claw 3 x2; bite 4
[monster: troll] hit_points = 30
[item: mace] damage = 10
hero stats = strength 10
hero hit_points = 500
kit mace known equipped
)";

Stage stageOf(const std::string& more = "") {
    return buildStage("rogue-5.3", duel + more);
}

MonsterId kindNamed(const Pack& pack, std::string_view name) {
    return std::ranges::find(pack.monsters, name, &Monster::name)->id;
}

MonsterId troll() {
    return kindNamed(*builtInPack("rogue-5.3"), "troll");
}

Game withTrollCalled(const std::string& name, Stage stage) {
    auto pack = std::make_shared<Pack>(*stage.pack);
    pack->monsters.edit(troll()).name = name;
    stage.pack = std::move(pack);
    return stage.begin();
}

std::string textOf(const Details& details) {
    std::string text;
    for (const TonedLine& line : details)
        appendListed(text, line.text, " ");
    return text;
}

std::string recalled(const Session& session) {
    return textOf(fullRecall(session.view(), session.recall(), troll()));
}

/// The notes that there are on the troll, but for those of the present meeting.
std::string notesOn(const Session& session) {
    std::string names;
    for (const auto& [key, value] : session.recall().of(troll())) {
        if (key.note != Note::Met && key.note != Note::Shallowest && key.note != Note::Deepest)
            appendListed(names, nameOf(key.note));
    }
    return names;
}

ItemId carried(const HeroView& view, std::string_view name) {
    for (const PackEntry& entry : view.inventory()) {
        if (entry.name.find(name) != std::string::npos)
            return entry.id;
    }
    fail("the hero has no {}", name);
}

Game outfitted(const std::string& base, const std::string& setUp) {
    return buildStage(base, "room @...\n" + setUp).begin();
}

} // namespace

class RecallTest : public QObject {
    Q_OBJECT

    Profile profile() const { return Profile(folder_->path()); }

    std::unique_ptr<Session> begin(const Game& game, const std::string& file = "",
                                   GameMarks marks = {}) const {
        auto session = Session::begin(game, file.empty() ? "" : *folder_ / file, marks);
        session->shareRecall(profile());
        return session;
    }

    std::unique_ptr<Session> begin(const std::string& more = "") const {
        return begin(stageOf(more).begin());
    }

    std::unique_ptr<Session> resume(const std::string& file) const {
        auto session = Session::resume(*folder_ / file);
        session->shareRecall(profile());
        return session;
    }

    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<Folder>(); }

    void itGrowsFromGameToGame() {
        QCOMPARE(recalled(*begin()), "Never fought. You do not know yet how hard it hits. Met on depth 1.");
        QCOMPARE(folder_->names(), "");
        type(*begin(), "lll");
        type(*begin(), "l");
        type(*begin(), "lll");
        const auto session = begin("hero hit_points = 20");
        QCOMPARE(
            textOf(briefRecall(session->view(), session->recall(), session->view().monsters().front())),
            "Fought 3 times, killed 2. Seen: three blows, up to 10 a round. It could kill you in 2 rounds. "
            "About 3 hits of yours should kill it.");
        QVERIFY(recalled(*session).find("Its worst blow did 4. It has taken about 30 damage") !=
                std::string::npos);
        QVERIFY(session->recall().figure(troll(), Note::Experience) > 0);
        type(*session, "s");
        QCOMPARE(roundsToDie(session->view(), session->recall(), troll()), 1);
        type(*session, "s");
        QCOMPARE(session->view().status(), Status::Dead);
        QCOMPARE(begin()->recall().figure(troll(), Note::HeroesKilled), 1);
    }

    void anEditForgetsOnlyWhatItMakesUntrue_data() {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("lost");
        const auto row = [](const char* edit, const char* lost) { QTest::newRow(edit) << edit << lost; };
        row("[monster: troll] color = red", "");
        row("[monster: troll] glyph = t", "");

        row("[monster: troll] armor = 0", "");
        row("[monster: bat] attacks = bite 9d9", "");
        row("[monster: troll] attacks = bite 3 x2; claw 4 + rust", "");
        row("[monster: troll] attacks = claw 3 x2; bite 9 + rust", "worst blow, worst melee");
        row("[monster: troll] attacks = claw 3 x3; bite 4 + rust", "blows, worst melee");
        row("[monster: troll] attacks = claw 3 x2; bite 4", "inflicts");
        row("[monster: troll] speed = 200", "blows, worst melee, speed");
        row("[monster: troll] experience = 7", "experience");
        row("[monster: troll] hit_points = 31", "experience, least to kill, most to kill");
        row("[rules] negative_armor_absorbs = yes", "worst blow, worst melee");
    }

    void anEditForgetsOnlyWhatItMakesUntrue() {
        QFETCH(QString, edit);
        QFETCH(QString, lost);
        const std::string far =
            "room @.....T\nwhere T monster troll awake\nkit mace known equipped; chain mail "
            "equipped\n[monster: troll] attacks = claw 3 x2; bite 4 + rust\n";
        type(*begin(far), "sssssslll");
        const Recall before = begin(far)->recall();
        QCOMPARE(notesOn(*begin(far)), "fought, killed, blows, worst blow, worst melee, inflicts, speed, "
                                       "experience, least to kill, most to kill");
        const auto edited = begin(far + edit.toStdString());
        std::string gone;
        for (const auto& [key, value] : before.of(troll())) {
            if (!edited->recall().of(troll()).contains(key))
                appendListed(gone, nameOf(key.note));
        }
        QCOMPARE(gone, lost.toStdString());
    }

    void theOldTrollAndTheNewAreKeptApart() {
        const std::string fiercer = "[monster: troll] attacks = claw 9 x2; bite 9";
        type(*begin(stageOf().begin(), "old.ysave"), "s");
        type(*begin(fiercer), "s");
        type(*resume("old.ysave"), "s");
        QCOMPARE(resume("old.ysave")->recall().worstRound(troll()), 10);
        QCOMPARE(begin(fiercer)->recall().worstRound(troll()), 27);
        QCOMPARE(begin(fiercer)->recall().figure(troll(), Note::Fought), 2);
    }

    void aNewNameForgetsNothingUnlessTheBodyIsNewToo() {
        type(*begin(), "lll");
        QCOMPARE(notesOn(*begin(withTrollCalled("ogre", stageOf()))), notesOn(*begin()));
        const Stage other = stageOf("[monster: troll] attacks = bite 1\n[monster: troll] hit_points = 2");
        QCOMPARE(notesOn(*begin(withTrollCalled("gnat", other))), "");
    }

    void aCopyKnowsWhatIsStillTrueAndAPlaytestOnlyReads() {
        type(*begin(), "lll");
        Stage stage = stageOf();
        Pack trial = *stage.pack;
        stage.pack = std::make_shared<Pack>(copyWithNewId(trial));
        QCOMPARE(notesOn(*begin(stage.begin())),
                 "blows, worst blow, worst melee, experience, least to kill, most to kill");

        trial.about.id += playtestSuffix;
        stage.pack = std::make_shared<Pack>(trial);
        const std::string before = bytesOf(profile().file());
        {
            const auto playtest = begin(stage.begin(), "", {GameMark::Playtest});
            type(*playtest, "lll");
            QCOMPARE(playtest->recall().figure(troll(), Note::Killed), 2);
        }
        QVERIFY(bytesOf(profile().file()) == before);
    }

    void twoWindowsLoseNothing() {
        const auto one = begin();
        const auto other = begin();
        type(*one, "lll");
        type(*other, "lll");
        one->settle();
        other->settle();
        one->settle();
        QCOMPARE(begin()->recall().figure(troll(), Note::Killed), 2);
    }

    void resumingAndTakingBackCountNothingTwice() {
        type(*begin(stageOf().begin(), "a.ysave"), "l");
        type(*resume("a.ysave"), "l");
        type(*resume("a.ysave"), "l");
        for (const Note note : {Note::Met, Note::Fought, Note::Killed})
            QCOMPARE(resume("a.ysave")->recall().figure(troll(), note), 1);
        QCOMPARE(sql(profile().file(), "SELECT count(*) FROM acquaintances"), "0");

        const auto practice = begin(stageOf().begin(), "b.ysave", {GameMark::Practice});
        type(*practice, "lll");
        practice->takeBack();
        QCOMPARE(practice->view().monsters().size(), 1U);
        type(*practice, "l");
        QCOMPARE(practice->recall().figure(troll(), Note::Killed), 2);
    }

    void aBusyProfileIsWrittenLaterAndAnUnreadableOneNever() {
        type(*begin(), "lll");
        {
            const auto session = begin();
            SQLite::Database rival(profile().file().string(), SQLite::OPEN_READWRITE);
            rival.exec("BEGIN EXCLUSIVE");
            type(*session, "lll");
            session->settle();
            QCOMPARE(session->saveFailure(), "");
            rival.exec("COMMIT");
        }
        QCOMPARE(begin()->recall().figure(troll(), Note::Killed), 2);

        sql(profile().file(), "PRAGMA user_version = 99");
        for (const std::string& bytes : {bytesOf(profile().file()), std::string(5000, 'x')}) {
            writeBytes(profile().file(), bytes);
            {
                const auto session = begin();
                type(*session, "lll");
                QCOMPARE(session->recall().figure(troll(), Note::Killed), 1);
            }
            QVERIFY(bytesOf(profile().file()) == bytes);
        }
    }

    void nothingIsLearnedThatWasNotPerceived_data() {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("keys");
        QTest::newRow("invisible") << "[monster: troll] traits = invisible" << "slll";
        QTest::newRow("blind") << "hero traits = blind" << "slll";
        QTest::newRow("hallucinating") << "hero traits = hallucinating" << "slll";
        QTest::newRow("disguised") << "room @..T\nwhere T monster troll\n[monster: troll] traits = disguised"
                                   << "ss";
    }

    void nothingIsLearnedThatWasNotPerceived() {
        QFETCH(QString, setUp);
        QFETCH(QString, keys);
        const auto session = begin(setUp.toStdString());
        type(*session, keys.toStdString());
        QVERIFY(session->recall().kinds().empty());
    }

    void twinsThatDifferInSecretsRecallTheSame() {
        const auto recallOf = [](const std::string& more, std::string_view keys) {
            const auto session = Session::begin(stageOf(more).begin(), {});
            type(*session, keys);
            return session->recall();
        };
        const std::string asleep = "room @...T\nwhere T monster troll\n[monster: troll] traits = ";
        QVERIFY(
            recallOf(asleep + "large", "ssss") ==
            recallOf(asleep +
                         "flies, breeds, immune fire\n[monster: troll] speed = 200\n[rules] most_births = 0\n"
                         "[monster: troll] traits = flies, regenerates",
                     "ssss"));
        QVERIFY(recallOf("kit mace equipped", "lll") == recallOf("kit mace +0 +2 equipped", "lll"));
    }

    void specialAttacksAreNoted_data() {
        QTest::addColumn<QString>("attacks");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* attacks, const char* sentence) {
            QTest::newRow(attacks) << attacks << sentence;
        };
        row("claw 1 + drain strength", "It drains strength.");
        row("claw 1 + inflict confused 5", "It can leave you confused.");
        row("claw 1 + grip", "It can hold you fast.");
        row("bolt + damage 12 as fire", "From afar: up to 12 a round.");
        row("bolt + damage 12 as fire", "It attacks with fire.");
    }

    void specialAttacksAreNoted() {
        QFETCH(QString, attacks);
        QFETCH(QString, sentence);
        const auto session = begin("[monster: troll] attacks = " + attacks.toStdString());
        type(*session, "ss");
        QVERIFY2(recalled(*session).find(sentence.toStdString()) != std::string::npos,
                 recalled(*session).c_str());
    }

    /// This fails if a fingerprint changes, which would make every player's recall forget.
    void aReleasedProfileStillHolds() {
        copyFixtures("recall", folder_->path());
        const auto pack = std::make_shared<const Pack>(
            readPackFile(YENDOR_SOURCE_DIR "/tests/fixtures/format-6/pack.ypack"));
        const auto session = begin(Game(pack, {.seed = 1}));
        std::size_t notes = 0;
        for (const auto& [kind, own] : session->recall().kinds())
            notes += own.size();
        QVERIFY(notes >=
                parseNumber<std::size_t>(sql(profile().file(), "SELECT count(*) FROM recall")).value());
        QVERIFY(notes > 30);
    }

    void weaponsAreComparedWithTheOneInHand() {
        const Game game =
            outfitted("rogue-5.3", "hero stats = strength 10\nkit mace +1 +1 known equipped; "
                                   "two handed sword; dagger known; short bow known; arrow x9 known");
        const HeroView view(game);
        QCOMPARE(gearMark(view, carried(view, "sword")), (TonedLine{"▲ 4?", Tone::Good}));
        QCOMPARE(gearMark(view, carried(view, "dagger")), (TonedLine{"▼ 2.5", Tone::Bad}));
        QCOMPARE(textOf(detailsOf(view, carried(view, "sword"))),
                 "Damage 4–16, on average 10. ▲ 4 more a round than your 6 now. To hit +0, against +1 now. "
                 "Its enchantment is unknown, and is counted as none.");
        for (const char* const name : {"mace", "bow", "arrow"})
            QCOMPARE(gearMark(view, carried(view, name)).text, "");
        QVERIFY(textOf(detailsOf(view, carried(view, "bow"))).starts_with("It shoots your arrow for 2–6."));
    }

    /// Whatever is promised of known armour is what the sheet shows once it is on.
    void armorIsComparedOnEachPacksScale() {
        for (const char* const name : gamePackNames) {
            const std::shared_ptr<const Pack> pack = builtInPack(name);
            const Game start(pack, {.seed = 3});
            int compared = 0;
            for (const ItemKind& kind : pack->items) {
                const auto slot = std::ranges::find_if(pack->slots, [&](const Slot& each) {
                    return each.role == SlotRole::Armor && suits(*pack, each, kind.id);
                });
                if (slot == pack->slots.end() || contains(kind.traits, TraitWord::Boosts))
                    continue;
                GameState state = start.state();
                state.lore.edit().edit(kind.id).known = true;
                const auto id = newId<ItemId>(state);
                state.hero.items.push_back(
                    {.id = id, .kind = kind.id, .plus = 1, .letter = 51, .known = true});
                const Game before(pack, state);
                for (Item& item : state.hero.items)
                    item.slot = item.id == id ? slot->id : item.slot == slot->id ? SlotId{} : item.slot;
                refresh(*pack, state.hero);
                const Game after(pack, state);
                const int gain = pack->rules.armorSign() *
                                 (wornArmor(*pack, state.hero) - wornArmor(*pack, before.state().hero));
                const TonedLine line = detailsOf(HeroView(before), id).front();
                const std::string figure =
                    fmt::format(gain == 0 ? fmt::runtime("at {}.") : fmt::runtime("armour {} in"),
                                HeroView(after).sheet().armor);
                QVERIFY2(line.text.find(figure) != std::string::npos, (kind.name + ": " + line.text).c_str());
                QCOMPARE(line.tone, gain > 0 ? Tone::Good : gain < 0 ? Tone::Bad : Tone::Plain);
                ++compared;
            }
            QVERIFY2(compared > 3, name);
        }
    }

    void detailsKeepEverySecret() {
        const auto told = [](const std::string& kit) {
            const Game game = outfitted("rogue-5.3", "kit " + kit);
            const HeroView view(game);
            const ItemId item = view.inventory().front().id;
            return gearMark(view, item).text + textOf(detailsOf(view, item));
        };
        QCOMPARE(told("plate mail -3 cursed"), told("plate mail +2"));
        QCOMPARE(told("mace -1 -2 cursed"), told("mace +3 +3"));
        QCOMPARE(told("ring/protection +2"), told("ring/teleportation cursed"));
        QCOMPARE(told("potion/healing"), told("potion/poison"));
        QVERIFY(told("potion/healing known").starts_with("It heals"));
    }

    void everyKindInEveryPackHasSoundDetails() {
        for (const char* const name : gamePackNames) {
            const std::shared_ptr<const Pack> pack = builtInPack(name);
            const Game start(pack, {.seed = 3});
            for (const ItemKind& kind : pack->items) {
                GameState state = start.state();
                state.lore.edit().edit(kind.id).known = true;
                const auto id = newId<ItemId>(state);
                state.hero.items.push_back({.id = id, .kind = kind.id, .letter = 51, .known = true});
                const Game game(pack, state);
                for (const TonedLine& line : detailsOf(HeroView(game), id))
                    QVERIFY2(!line.text.empty() && line.text.find("{}") == std::string::npos &&
                                 line.text.find(" .") == std::string::npos,
                             (kind.name + ": " + line.text).c_str());
            }
        }
    }

    void discoveriesCountWhatIsLeft() {
        const Game game = outfitted(
            "rogue-3.6", "kit potion/healing known; potion/poison called \"bad\"; potion/paralysis");
        const HeroView view(game);
        const Guise tried =
            guiseOf(game.pack(), *game.state().lore, itemKindNamed(game.pack(), "potion/paralysis"));
        const std::vector<ClassDiscoveries> classes = discoveriesByClass(view, {&tried, 1});
        const auto potions = std::ranges::find(classes, tried.itemClass, &ClassDiscoveries::itemClass);
        QCOMPARE(potions->known.size(), 1U);
        QCOMPARE(std::ssize(potions->undiscovered) + 1,
                 std::ranges::count(game.pack().items, tried.itemClass, &ItemKind::itemClass));
        QCOMPARE(potions->suspects.size(), 2U);
        for (const ClassDiscoveries::Suspect& suspect : potions->suspects)
            QCOMPARE(suspect.nickname, suspect.tried ? "" : "bad");
    }
};

QTEST_APPLESS_MAIN(RecallTest)
#include "recall_test.moc"
