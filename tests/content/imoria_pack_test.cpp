// What the Imoria pack holds: its bestiary, its races and classes, and their spells and kits.
#include "engine/check/pack_check.h"
#include "engine/play/game.h"
#include "engine/world/prowess.h"
#include "tests/support/packs.h"

#include <QTest>

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

const Pack& imoria() {
    return *builtInPack("imoria");
}

bool anyMonster(const auto& test) {
    return std::ranges::any_of(imoria().monsters, test);
}

bool anyBlow(const auto& test) {
    return anyMonster([&](const Monster& kind) { return std::ranges::any_of(kind.attacks, test); });
}

/// The names of a table's rows that fail a test.
QString failing(const auto& table, const auto& test) {
    QStringList names;
    for (const auto& row : table) {
        if (!test(row))
            names << QString::fromStdString(row.name);
    }
    return names.join(", ");
}

/// Whether an item's use or a hero's spell has an effect that passes a test.
bool heroCanCause(const auto& test) {
    const auto causes = [&](const Powers& powers) {
        return std::ranges::any_of(
            powers, [&](const Power& power) { return std::ranges::any_of(power.effects, test); });
    };
    return std::ranges::any_of(imoria().items, causes, &ItemKind::use) ||
           std::ranges::any_of(imoria().spells, [&](const Spell& spell) {
               return !spell.casters.empty() && causes(spell.powers);
           });
}

int amountOf(const Traits& traits, TraitWord word) {
    const auto found = std::ranges::find(traits, word, &Trait::word);
    return found == traits.end() ? 0 : found->amount.whole();
}

/// The step of each stat, in the pack's order.
std::string stepsText(const std::vector<StartingStat>& steps) {
    std::vector<int> points;
    for (const Stat& stat : imoria().stats) {
        const auto step = std::ranges::find(steps, stat.id, &StartingStat::stat);
        points.push_back(step == steps.end() ? 0 : step->value.lowest());
    }
    return fmt::format("{}", fmt::join(points, " "));
}

std::vector<const Spell*> spellsOf(const Hero& role) {
    std::vector<const Spell*> spells;
    for (const Spell& spell : imoria().spells) {
        if (std::ranges::count(spell.casters, role.id) > 0)
            spells.push_back(&spell);
    }
    return spells;
}

} // namespace

class ImoriaPackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasNoProblems() {
        for (const Problem& problem : checkPack(imoria()))
            QFAIL(toText(imoria(), problem).c_str());
    }

    void bestiaryRunsFromTheTownToTheBosses() {
        const auto& monsters = imoria().monsters;
        QVERIFY(monsters.size() >= 150);
        QVERIFY(std::ranges::is_sorted(monsters, {}, &Monster::level));
        for (int level = 0; level <= 40; ++level)
            QVERIFY2(std::ranges::count(monsters, level, &Monster::level) >= 3,
                     qPrintable(QString::number(level)));
        for (std::size_t row = 0; row < monsters.size(); ++row) {
            const Traits& traits = monsters.row(row).traits;
            QCOMPARE(contains(traits, TraitWord::Boss), row + 2 >= monsters.size());
            QCOMPARE(contains(traits, TraitWord::WinsGame), row + 1 == monsters.size());
        }
    }

    void bestiaryUsesEveryFlag() {
        const auto flags = changedPack(
            "imoria",
            "[monster: every flag]\n"
            "traits = stationary, erratic 20%, erratic 40%, erratic 75%, lives in water, drowns, flounders "
            "0,\n"
            "| flounders 1/4, flounders 1/2, good, summoned only, invisible, opens doors, passes walls,\n"
            "| passes creatures, picks up, breeds, anchors, levitates, carries objects, carries gold,\n"
            "| drops 60%, drops 90%, wins game\n"
            "[monster: every defense]\n"
            "traits = dragon, beast, evil, undead, hurt by frost, hurt by fire, hurt by poison, hurt by "
            "acid,\n"
            "| hurt by light, hurt by erosion, demon, resolute, warm, hardy, regenerates\n");
        QCOMPARE(flags->monsters.size(), imoria().monsters.size() + 2);
        for (std::size_t row = imoria().monsters.size(); row < flags->monsters.size(); ++row) {
            for (const Trait& flag : flags->monsters.row(row).traits) {
                QVERIFY2(anyMonster(
                             [&](const Monster& kind) { return std::ranges::count(kind.traits, flag) > 0; }),
                         std::string(nameOf(flag.word)).c_str());
            }
        }
        for (const int dice : {1, 2, 4})
            QVERIFY(anyMonster([&](const Monster& kind) { return kind.hoard == Dice::of(dice, 2); }));
        QVERIFY(anyMonster([](const Monster& kind) { return !contains(kind.traits, TraitWord::Flounders); }));
        QVERIFY(anyMonster([](const Monster& kind) { return kind.castInverted && kind.castOdds > 1; }));
        QVERIFY(anyMonster([](const Monster& kind) { return kind.magicResistance > 0; }));
    }

    void bestiaryUsesEverySpellTypeAndDescription() {
        const auto isCast = [](const Spell& spell) {
            return spell.code == 0 || anyMonster([&](const Monster& kind) {
                       const bool neverCasts = kind.castInverted && kind.castOdds <= 1;
                       return !neverCasts && std::ranges::count(kind.spells, spell.id) > 0;
                   });
        };
        const auto isStruck = [](const BlowKind& type) {
            return anyBlow([&](const Power& blow) { return blow.kind == type.id; });
        };
        const auto isTold = [](const Verb& verb) {
            return verb.code == 0 || anyBlow([&](const Power& blow) { return blow.verb == verb.id; });
        };
        QCOMPARE(failing(imoria().spells, isCast), QString());
        QCOMPARE(failing(imoria().blows, isStruck), QString());
        QCOMPARE(failing(imoria().verbs, isTold), QString());
    }

    void everyWeaknessCanBeExploited() {
        const auto isSlain = [](const Kindred& kindred) {
            const auto slays = [&](const ItemKind& kind) {
                return kind.chance > 0 &&
                       std::ranges::count(kind.traits, Trait{TraitWord::Slays, kindred.id.value, {}}) > 0;
            };
            return std::ranges::any_of(imoria().items, slays);
        };
        QCOMPARE(failing(imoria().kindreds, isSlain), QString("breeder, visible, invisible"));

        const auto isExposed = [](const Monster& kind) {
            return std::ranges::all_of(kind.traits, [](const Trait& trait) {
                return trait.word != TraitWord::HurtBy || heroCanCause([&](const Effect& effect) {
                           return effect.word == EffectWord::Damage && effect.element.value == trait.subject;
                       });
            });
        };
        QCOMPARE(failing(imoria().monsters, isExposed), QString());
        QVERIFY(heroCanCause([](const Effect& effect) {
            return effect.word == EffectWord::Tame && effect.guard.unless.has(TraitWord::Resolute);
        }));
    }

    void racesHaveImoriasFigures() {
        // Steps; hit die; fight/bow; save; stealth; infravision; swimming; experience.
        const QStringList expected{"human: 0 0 0 0 0 0; 10; 0/0; 0; 0; 0; 0; 100",
                                   "half-elf: -1 1 0 1 -1 1; 9; 0/5; 3; 1; 0; 1; 110",
                                   "elf: -1 2 1 1 -2 1; 8; -5/15; 6; 1; 0; 2; 120",
                                   "halfling: -2 2 1 3 1 1; 6; -10/20; 18; 4; 4; 0; 110",
                                   "gnome: -1 2 0 2 1 -2; 7; -8/12; 12; 3; 3; 0; 125",
                                   "dwarf: 2 -3 1 -2 2 -3; 9; 15/0; 9; 0; 5; 0; 120",
                                   "half-orc: 2 -1 0 0 1 -4; 10; 12/-5; -3; -1; 3; 0; 110",
                                   "half-troll: 4 -4 -3 -4 4 -6; 12; 20/-10; -9; -2; 3; 2; 120",
                                   "phraint: 0 0 -4 5 0 -3; 8; 3/5; -3; 5; 5; 0; 120",
                                   "dryad: -1 0 3 0 -2 3; 7; 0/5; 3; 1; 3; 0; 120"};
        QStringList found;
        for (const Race& race : imoria().races) {
            found << QString::fromStdString(fmt::format(
                "{}: {}; {}; {}/{}; {}; {}; {}; {}; {}", race.name, stepsText(race.steps), race.hitDie,
                race.fight, race.bow, race.save, amountOf(race.traits, TraitWord::Stealth),
                amountOf(race.traits, TraitWord::Infravision), amountOf(race.traits, TraitWord::Swims),
                race.experienceFactor.of(100)));
        }
        QCOMPARE(found, expected);
    }

    void classesHaveImoriasFigures() {
        // Steps; hit die; fight/bow; save; stealth; experience; offset against magic resistance.
        const QStringList expected{"warrior: 5 -2 -2 2 2 -1; 10; 10/8; 10; 1; 0; -10",
                                   "mage: -5 3 0 0 -2 0; 0; 4/4; 25; 2; 30; 0",
                                   "priest: 0 -3 3 -1 1 2; 3; 6/5; 20; 2; 20; 0",
                                   "rogue: 2 0 -2 3 1 1; 6; 6/10; 15; 4; 10; -5",
                                   "ranger: 2 0 1 1 1 2; 4; 6/10; 20; 3; 30; -5",
                                   "paladin: 3 -3 1 0 2 2; 6; 8/6; 15; 1; 35; -5",
                                   "druid: -1 -1 2 0 0 3; 3; 4/7; 20; 1; 20; -5",
                                   "bard: 2 1 -1 2 0 3; 4; 5/6; 20; 2; 30; -5",
                                   "adventurer: 2 2 -1 1 1 0; 4; 6/6; 20; 3; 40; -5",
                                   "monk: 2 0 2 3 1 1; 4; 8/6; 25; 3; 10; -5"};
        QStringList found;
        for (const Hero& role : imoria().heroes) {
            found << QString::fromStdString(fmt::format(
                "{}: {}; {}; {}/{}; {}; {}; {}; {}", role.name, stepsText(role.steps), role.hitDie,
                role.fight, role.bow, role.save, amountOf(role.traits, TraitWord::Stealth),
                role.experienceFactor.of(100), role.resistanceOffset));
        }
        QCOMPARE(found, expected);
    }

    void everyClassButTheWarriorHasSpells() {
        QCOMPARE(failing(imoria().heroes, [](const Hero& role) { return !role.castsWith.empty(); }),
                 QString("warrior"));
        QCOMPARE(failing(imoria().heroes, [](const Hero& role) { return spellsOf(role).size() >= 20; }),
                 QString("warrior, monk"));
        const std::vector<const Spell*> disciplines =
            spellsOf(imoria().heroes.row(imoria().heroes.size() - 1));
        QCOMPARE(std::ssize(disciplines), 14);
        QVERIFY(std::ranges::none_of(disciplines, [](const Spell* spell) { return spell->book.value != 0; }));
    }

    void everyHeroStartsReady() {
        for (const Hero& role : imoria().heroes) {
            for (const Race& race : imoria().races) {
                const Game game(builtInPack("imoria"), NewGame{.seed = 1, .hero = role.id, .race = race.id});
                const Creature& hero = game.state().hero;
                QCOMPARE(brokenInvariant(imoria(), game.state()), std::string());
                QCOMPARE(lightOf(imoria(), hero), 1);
                QVERIFY(hero.gold > 0);
                QVERIFY(equipped(imoria(), hero, SlotRole::Armor) != nullptr);
                QCOMPARE(equipped(imoria(), hero, SlotRole::Weapon) == nullptr, role.name == "monk");
                const auto canBeCast = [&](const Spell* spell) {
                    return spell->level > 1 || !spell->book ||
                           std::ranges::count(hero.items, spell->book, &Item::kind) > 0;
                };
                QVERIFY(std::ranges::all_of(spellsOf(role), canBeCast));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ImoriaPackTest)
#include "imoria_pack_test.moc"
