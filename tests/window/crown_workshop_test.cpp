#include "editor/forms/cell_hints.h"
#include "editor/plan/graph_view.h"
#include "editor/saves/save_map.h"
#include "tests/store/chases.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"
#include "tests/window/saves_desk.h"

#include <QComboBox>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A desk at the graph of the Crown's levels and gates.
class GraphDesk : public LevelDesk {
public:
    explicit GraphDesk(const Home& home) : LevelDesk(home, builtInPack("crown")) {}

    OpenPlan& plan() const { return find<LevelWorkspace>().plan(); }
    FormHands planForm() const { return FormHands(find<SideForm>("planForm")); }
    const Gate& gate() { return pack().gates[plan().gate()]; }

    QPointF boxOf(int depth) const {
        return view().arrangement().boxes.at(plan().graph().stopAt(depth).value()).center();
    }
    /// A share of the way along a gate's line.
    QPointF along(int id, double share) const {
        const std::vector<Span>& spans = plan().graph().spans;
        const auto span = std::ranges::find(spans, GateId{id}, &Span::gate) - spans.begin();
        return view().arrangement().lines.at(static_cast<std::size_t>(span)).pointAtPercent(share);
    }
    void pull(QPointF from, QPointF to) {
        QWindow* const handle = window().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, view().mapTo(&window(), from.toPoint()));
        QTest::mouseMove(handle, view().mapTo(&window(), to.toPoint()));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, view().mapTo(&window(), to.toPoint()));
        QCoreApplication::processEvents();
    }
    void tap(QPointF at) { pull(at, at); }

private:
    GraphView& view() const { return find<GraphView>(); }
};

/// "30-31", for the first depths of its ends.
QString endsOf(const Gate& gate) {
    return QString("%1-%2").arg(gate.from.first).arg(gate.to.first);
}

} // namespace

/// What the Crown of Yendor brings to the editors and the inspector: the graph, its words, and the chase.
class CrownWorkshopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theMouseMakesMovesAndDeletesAGate() {
        const Home home;
        GraphDesk desk(home);
        QVERIFY(desk.shows("planGraph"));
        desk.pull(desk.boxOf(22), desk.boxOf(31));
        QCOMPARE(endsOf(desk.gate()), "22-31");
        desk.pull(desk.along(desk.gate().id.value, 1), desk.boxOf(28));
        QCOMPARE(endsOf(desk.gate()), "22-28");
        desk.planForm().type("name", "back door");
        QCOMPARE(desk.gate().name, "back door");

        desk.tap(desk.along(6, 0.5));
        QCOMPARE(desk.gate().name, "into hell");
        VERIFY_SHOWS(desk, "previewCaption", "Hell in game 1");
        desk.press(Qt::Key_Delete);
        VERIFY_HAS(desk.problems().join('\n'), "No gate leads the hero here");
        for (int steps = 4; steps > 0; --steps)
            desk.control(Qt::Key_Z);
        QVERIFY(desk.pack().gates == builtInPack("crown")->gates && desk.shows("planGraph"));
    }

    void theKeyboardDoesTheSame() {
        const Home home;
        GraphDesk desk(home);
        desk.press(Qt::Key_G);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.steps(), 0);
        desk.control(Qt::Key_L, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_G, Qt::Key_Down, Qt::Key_Return})
            desk.press(key);
        QCOMPARE(endsOf(desk.gate()), "1-17");
        for (const Qt::Key key : {Qt::Key_BracketRight, Qt::Key_Down, Qt::Key_Return})
            desk.press(key);
        QCOMPARE(endsOf(desk.gate()), "1-22");
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.gate().name, "out of the dungeon");
    }

    void aGateIsMadeForTheTravellerInView() {
        const Home home;
        GraphDesk desk(home);
        desk.type("ww");
        QVERIFY(desk.find<QComboBox>("wayfarer").currentText().startsWith("monsters: "));
        desk.pull(desk.boxOf(17), desk.boxOf(31));
        QVERIFY(desk.gate().travellers == Travellers::Monsters && desk.gate().kindred);
    }

    void aNewRealmIsNamedPreviewedAndPlayed() {
        const Home home;
        GraphDesk desk(home);
        desk.tap(desk.boxOf(27));
        desk.press(Qt::Key_N);
        desk.planForm().type("name", "the Plane of Custard");
        desk.planForm().pick("landscape", "catacombs");
        VERIFY_SHOWS(desk, "previewCaption", "The Plane of Custard in game 1");
        QCOMPARE(desk.problems(), QStringList());
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.playtest().view().placeName(), "the Plane of Custard");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("planGraph"));
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.pack().realms.size(), 6U);

        desk.tap(desk.boxOf(22));
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.playtest().view().depth(), 22);
        QCOMPARE(desk.playtest().seed(), desk.plan().seed());
    }

    void headsAndLearningMoveAnyMonstersOdds() {
        const Home home;
        // Its fire does nothing to this hero, so one that learns has better uses for its turns.
        TableDesk desk(home,
                       changedPack("rogue-5.3", "[hero: rogue]\ntraits = immune fire\n[monster: troll]\n"
                                                "attacks = bolt + damage 1 as fire; claw 1d8 x2; bite 2d6"));
        desk.clickOn("troll", "name");
        const double plain = desk.winsAgainst("troll");
        desk.form().pick("traits.add", "learns");
        const double learning = desk.winsAgainst("troll");
        desk.form().pick("traits.add", "heads");
        const double headed = desk.winsAgainst("troll");
        VERIFY_HAS(desk.cell("troll", "traits"), "learns, heads 3");
        QVERIFY2(learning < plain - 0.03 && headed < learning - 0.03,
                 qPrintable(QString("%1 %2 %3").arg(plain).arg(learning).arg(headed)));
    }

    void aNewMonsterTakesAFreeLetter() {
        const Home home;
        TableDesk desk(home, builtInPack("crown"));
        desk.press(Qt::Key_Insert);
        desk.enter("leprechaun");
        QCOMPARE(desk.cell("leprechaun", "glyph"), "L");
        QCOMPARE(desk.form().note("glyph", "hint"), "free: Y o y 3 4");
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.pack().monsters[desk.truth().level->monsters.at(0).kind].name, "leprechaun");
    }

    void theInspectorVisitsEveryLevelAndItsPursuers() {
        const Home home;
        const Game game = fullChase(1, 12);
        Session::begin(game, newSavePath(home.profile().savesFolder(), "chase"), {GameMark::Practice});
        SavesDesk desk(home);
        desk.press(Qt::Key_8, Qt::AltModifier);
        QCOMPARE(desk.shown("pursuersTable"), "");
        desk.press(Qt::Key_F4);
        QCOMPARE(desk.shown("pursuersTable").count('\n'), std::ssize(pursuersOf(game.state())));
        desk.clickLine("levelsTable", "hell");
        QCOMPARE(desk.find<QComboBox>("saveLevel").currentText(), "Hell");
        desk.press(Qt::Key_PageUp, Qt::AltModifier);
        QCOMPARE(desk.save().dossier().depth, 30);

        desk.clickLine("pursuersTable", "depth 14");
        QCOMPARE(desk.save().dossier().depth, 14);
        QCOMPARE(desk.save().selection().value_or(SubjectKey{}).topic, Topic::Pursuer);

        QCOMPARE(std::ssize(desk.find<SaveMap>().marks()),
                 std::ranges::count(pursuersOf(game.state()), 14, &Pursuer::depth) + 1);
        VERIFY_HAS(desk.shown("pursuersFacts"), "Due");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.save().dossier().depth, 12);
    }
};

QTEST_MAIN(CrownWorkshopTest)
#include "crown_workshop_test.moc"
