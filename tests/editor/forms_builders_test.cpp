// What can be built in the side form without knowing any cell's syntax.
#include "editor/theme/theme.h"
#include "engine/content/edits.h"
#include "tests/editor/forms_desk.h"
#include "tests/support/player.h"

namespace yendor::test {
namespace {

int addNamed(FormDesk& desk, TableId table, const QString& name) {
    int id = 0;
    desk.document.edit("add", {}, [&](Pack& pack) { id = addRow(pack, schemaOf(table)); });
    desk.showIds(table, {id});
    desk.type("name", name);
    return id;
}

QString errorsOf(const Pack& pack) {
    QStringList errors;
    for (const Problem& problem : checkPack(pack)) {
        if (problem.severity == Severity::Error)
            errors << toQt(toText(pack, problem));
    }
    return errors.join('\n');
}

} // namespace

class FormsBuildersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { theme::apply(*qApp); }

    void everyEffectAndDeliveryStartsValid() {
        FormDesk desk(changedPack("hack", "[kindred: vermin]"));
        const ItemKindId id{desk.show(TableId::Items, {"mace"})};
        for (const EffectEntry& word : words<EffectWord>) {
            desk.pick("use.add", toQt(word.name));
            const Effect effect = desk.pack().items[id].use.at(0).effects.at(0);
            QCOMPARE(nameOf(effect.word), word.name);
            QVERIFY(word.amount != Need::Required || effect.amount.lowest() > 0);
            QCOMPARE(errorsOf(desk.pack()), "");
            desk.click("use.0.remove");
        }
        for (const DeliveryEntry& word : words<Delivery>) {
            desk.pick("use.add", toQt(word.name));
            const Power power = desk.pack().items[id].use.at(0);
            QCOMPARE(nameOf(power.delivery), word.name);
            QVERIFY(!power.effects.empty() || power.damage.lowest() > 0);
            desk.click("use.0.remove");
        }
    }

    void everyTraitStartsValid() {
        FormDesk desk(changedPack("rogue-5.3", "[kindred: vermin]"));
        const ItemKindId id{desk.show(TableId::Items, {"mace"})};
        for (const TraitEntry& word : words<TraitWord>) {
            desk.pick("traits.add", toQt(word.name));
            const Trait trait = desk.pack().items[id].traits.at(0);
            QCOMPARE(nameOf(trait.word), word.name);
            QCOMPARE(trait.amount.never(), word.amount == TraitAmount::None);
            QCOMPARE(errorsOf(desk.pack()), "");
            desk.click("traits.0.remove");
        }
    }

    void aBlowShowsAndKeepsItsType() {
        FormDesk desk(changedPack("imoria", "[monster: gnat]\nspeed = 1\nattacks = sting 1d2 as poisonous"));
        desk.show(TableId::Monsters, {"gnat"});
        desk.type("attacks.0.damage", "2d4");
        QCOMPARE(desk.cell("attacks"), "sting 2d4 as poisonous");
        desk.pick("attacks.0.kind", "fiery");
        desk.pick("attacks.add", "bite");
        QCOMPARE(desk.cell("attacks"), "sting 2d4 as fiery; bite 1d6 as plain");
    }

    void anAmountShowsAndKeepsItsTerms() {
        FormDesk desk(builtInPack("imoria"));
        desk.show(TableId::Blows, {"poisonous"});
        desk.type("effects.0.amount", "7");
        QCOMPARE(desk.cell("effects"), "inflict poisoned 7 plus die of level");
        desk.click("effects.0.more");
        desk.click("effects.0.terms.add");
        desk.type("effects.0.terms.1.share", "1/3");
        desk.pick("effects.0.terms.1.gauge", "hit points");
        QCOMPARE(desk.cell("effects"), "inflict poisoned 7 plus die of level plus 1/3 hit points");
    }

    void everyOptionIsOfferedWhereItApplies() {
        FormDesk desk;
        desk.show(TableId::Items, {"healing"});
        desk.click("use.0.more");
        desk.click("use.0.effects.0.more");
        const auto tryEach = [&](const auto& word, const QString& button, const QString& owner) {
            if (word.options.empty())
                return;
            desk.pick(button, toQt(word.name));
            for (const auto& option : words<Option>) {
                // A delivery keeps those of the last one's options that suit it.
                if (!word.options.has(option.value) || desk.cell("use").contains(toQt(option.name)))
                    continue;
                desk.pick(owner + ".options.add", toQt(option.name));
                QVERIFY(desk.cell("use").contains(toQt(option.name)));
            }
        };
        for (const EffectEntry& word : words<EffectWord>)
            tryEach(word, "use.0.effects.0.word", "use.0.effects.0");
        for (const DeliveryEntry& word : words<Delivery>)
            tryEach(word, "use.0.delivery", "use.0");
    }

    void guardsRangesAndCircumstancesAreReachable() {
        FormDesk desk(builtInPack("hack"));
        desk.show(TableId::Items, {"make invisible"});
        desk.click("use.0.more");
        desk.type("use.0.farthest", "20");
        desk.click("use.0.effects.0.more");
        desk.pick("use.0.effects.0.only.add", "undead");
        desk.pick("use.0.effects.0.options.add", "monsters only");
        QCOMPARE(desk.cell("use"), "beam range 6..20 + inflict invisible if undead (monsters only)");
    }

    void aKitTakesRandomItemsAndChances() {
        FormDesk desk(builtInPack("hack"));
        desk.show(TableId::Heroes, {"fighter"});
        desk.pick("kit.1.kind", "any potion");
        desk.click("kit.1.more");
        desk.type("kit.1.chance", "1/4");
        const ItemSpec spec = desk.pack().heroes.row(0).kit.at(1);
        QCOMPARE(desk.pack().classes[spec.anyOf].name, "potion");
        QVERIFY(!spec.kind && spec.chance == (Ratio{1, 4}));
    }

    void aRoomsSharesAreNamedAfterItsDwellers() {
        FormDesk desk(builtInPack("hack"));
        desk.show(TableId::Rooms, {"morgue"});
        QCOMPARE(desk.text("dweller_shares.0.row"), "ghost");
    }

    void everyPartOfAPowerIsReachable() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"bat"});
        desk.pick("attacks.0.delivery", "gore");
        desk.type("attacks.0.times", "3");
        desk.pick("attacks.add", "gaze");
        desk.click("attacks.1.more");
        desk.type("attacks.1.range", "4");
        desk.type("attacks.1.chance", "30");
        desk.pick("attacks.1.save", "magic");
        desk.pick("attacks.1.unless.add", "blind");
        desk.pick("attacks.1.options.add", "awake");
        desk.click("attacks.1.more");
        QCOMPARE(desk.control("attacks.1.summary").accessibleName().trimmed(),
                 "range 4 30% save magic unless blind (awake)");

        desk.pick("attacks.1.effects.0.word", "strike");
        desk.click("attacks.1.effects.0.more");
        desk.type("attacks.1.effects.0.bonus", "-2");
        desk.pick("attacks.1.effects.0.element", "cold");
        desk.pick("attacks.1.effects.add", "inflict");
        desk.pick("attacks.1.effects.1.subject", "asleep");
        desk.type("attacks.1.effects.1.amount", "");
        desk.click("attacks.1.effects.1.more");
        desk.pick("attacks.1.effects.1.link", "then");
        desk.pick("attacks.1.effects.1.subjects.add", "frozen");
        desk.pick("attacks.1.effects.add", "say");
        QTest::keyClicks(desk.keyboard(), "A; b + c");
        desk.pick("attacks.1.effects.add", "summon");
        desk.pick("attacks.1.effects.3.any_subject", "orc");
        QCOMPARE(desk.cell("attacks").remove(QChar(34)),
                 "gore 1d2 x3; gaze range 4 30% save magic unless blind (awake) + strike 1d6 bonus -2 as cold"
                 " + then inflict asleep or frozen + say A; b + c + summon orc");
    }

    void entriesMoveByMouseAndKeys() {
        FormDesk desk(changedPack("rogue-5.3", "[monster: bat]\nattacks = bite 1d2; claw 1d3; kick 1d4"));
        desk.show(TableId::Monsters, {"bat"});
        desk.click("attacks.2.up");
        QCOMPARE(desk.cell("attacks"), "bite 1d2; kick 1d4; claw 1d3");
        desk.click("attacks.0.damage");
        for (int i = 0; i < 3; ++i)
            desk.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(desk.cell("attacks"), "kick 1d4; claw 1d3; bite 1d2");
        QCOMPARE(desk.keyboard(), &desk.control("attacks.2.damage"));
    }

    void aFullListSaysSo() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"bat"});
        desk.setCell("attacks", (QString("bite 1d2; ").repeated(31) + "bite 1d2").toStdString());
        desk.pick("attacks.add", "claw");
        QVERIFY(desk.note("attacks", "errors").contains("32"));
        QCOMPARE(desk.steps(), 1);
    }

    void aLongListHasPages() {
        FormDesk desk;
        const AppearanceId id{desk.show(TableId::Appearances, {"titles"})};
        desk.setCell("looks", "ab" + QString(", ab").repeated(39).toStdString());
        desk.click("looks.later");
        desk.type("looks.1.name", "zog");
        QCOMPARE(desk.pack().appearances[id].looks.at(33).name, "zog");
        desk.click("looks.add");
        QTest::keyClicks(desk.keyboard(), "last");
        QCOMPARE(desk.pack().appearances[id].looks.back().name, "last");
    }

    void rulesHaveTheirOwnEditors() {
        FormDesk desk(
            changedPack("rogue-5.3", "[rules]\nexperience_levels = 10, 20\nphases = hero, monsters"));
        desk.showRule("treasure_room_chance");
        QCOMPARE(desk.text("heading"), "Treasure room chance");
        QVERIFY(desk.note("treasure_room_chance", "help").contains("party room"));
        desk.type("treasure_room_chance", "100");
        QCOMPARE(desk.cell("treasure_room_chance"), "100%");

        desk.showRule("experience_levels");
        QCOMPARE(desk.text("experience_levels.0.level"), "Level 2");
        desk.type("experience_levels.0", "5");
        desk.click("experience_levels.add");
        QCOMPARE(desk.cell("experience_levels"), "5, 20, 40");

        desk.showRule("phases");
        desk.pick("phases.add", "hunger");
        desk.click("phases.0.down");
        QCOMPARE(desk.cell("phases"), "monsters, hero, hunger");

        desk.showRule("hero_hits_monster");
        desk.type("hero_hits_monster.die", "100");
        desk.type("hero_hits_monster.level", "3");
        desk.type("hero_hits_monster.armor", "-1");
        desk.type("hero_hits_monster.bonus", "0");
        desk.type("hero_hits_monster.target", "50");
        QCOMPARE(desk.cell("hero_hits_monster"), "1d100 + 3 level - armor >= 50");
    }

    void otherListsAreBuiltToo() {
        FormDesk desk;
        addNamed(desk, TableId::Heroes, "knight");
        desk.setCell("stats", "");
        desk.setCell("kit", "");
        desk.pick("stats.add", "strength");
        desk.type("stats.0.value", "3d6");
        desk.type("stats.0.chance", "1/2");
        QCOMPARE(desk.cell("stats"), "strength 3d6 1/2");
        desk.pick("kit.add", "dart");
        desk.type("kit.0.count", "5-9");
        desk.click("kit.0.more");
        desk.type("kit.0.damage_plus", "2");
        desk.type("kit.0.charges", "0");
        desk.click("kit.0.equipped");
        QCOMPARE(desk.cell("kit"), "dart x5..9 +0 +2 charges 0 known equipped");

        desk.show(TableId::Items, {"mace"});
        desk.click("quality.add");
        desk.type("quality.0.plus", "-3..-1");
        desk.click("quality.0.cursed");
        QCOMPARE(desk.cell("quality"), "10% -3..-1 cursed");

        addNamed(desk, TableId::Slots, "belt");
        desk.pick("suits.add", "wand");
        desk.pick("suits.add", "potion");
        desk.click("swaps");
        QCOMPARE(desk.cell("suits"), "wand, potion");
        QCOMPARE(desk.cell("swaps"), "yes");

        addNamed(desk, TableId::Keys, "nap");
        desk.type("keys", "~ ctrl+w");
        QCOMPARE(desk.cell("keys"), "~ Ctrl+W");
    }

    void anInventedMonsterPotionAndWandWorkInPlay() {
        FormDesk desk;
        const MonsterId grue{addNamed(desk, TableId::Monsters, "grue")};
        desk.type("hit_points", "30");
        desk.type("level", "40");
        desk.pick("attacks.0.delivery", "bite");
        desk.type("attacks.0.damage", "1");
        desk.pick("attacks.0.effects.add", "drain");
        desk.pick("traits.add", "immune");
        desk.pick("traits.0.subject", "cold");

        addNamed(desk, TableId::Items, "wisdom");
        desk.pick("class", "potion");
        desk.pick("use.add", "raise level");

        addNamed(desk, TableId::Items, "ruin");
        desk.pick("class", "wand");
        desk.type("charges", "3");
        desk.pick("use.add", "damage");
        QTest::keyClicks(desk.keyboard(), "30");

        desk.showIds(TableId::Heroes, {desk.pack().heroes.row(0).id.value});
        desk.pick("kit.add", "wisdom");
        desk.pick("kit.add", "ruin");

        const LevelPlanId den{addNamed(desk, TableId::Levels, "den")};
        desk.type("map", "-----");
        for (const char* row : {"|...|", "-----"}) {
            desk.press(Qt::Key_Return);
            QTest::keyClicks(desk.keyboard(), row);
        }
        desk.type("start.x", "1");
        desk.type("start.y", "1");
        desk.setCell("things", "");
        desk.pick("things.add", "grue");
        desk.type("things.0.at.x", "2");
        desk.click("things.0.more");
        desk.pick("things.0.awake", "awake");
        QCOMPARE(desk.cell("things"), "2,1 monster grue awake");
        QVERIFY(desk.document.finishTyping());
        QCOMPARE(errorsOf(desk.pack()), "");

        Player player(Game(desk.document.sharedPack(), NewGame{.seed = 1, .level = den}));
        const Creature& hero = player.game.state().hero;
        const int strength = hero.stats.at(0).value;
        QCOMPARE(player.game.state().level->monsters.at(0).kind, grue);
        player.type("{quaff}{wisdom}{Esc}");
        QCOMPARE(hero.level, 2);
        QCOMPARE(hero.stats.at(0).value, strength - 1);
        player.type("{zap}l{ruin}");
        QVERIFY2(player.game.state().level->monsters.empty(), player.messages.c_str());
    }

    void dragonFireIsOneBox() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"dragon"});
        desk.type("attacks.2.effects.0.amount", "1d1");
        QVERIFY(desk.cell("attacks").endsWith("damage 1d1 as fire"));
    }
};

} // namespace yendor::test

QTEST_MAIN(yendor::test::FormsBuildersTest)
#include "forms_builders_test.moc"
