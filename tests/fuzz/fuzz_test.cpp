// Each fuzz target on its seeds, among which are the inputs that once found a fault.

#include "tests/fuzz/targets.h"

#include <QTest>

using namespace yendor;

class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seedsBreakNoProperty_data() {
        QTest::addColumn<int>("position");
        for (int position = 0; const fuzz::Target& target : fuzz::allTargets())
            QTest::newRow(std::string(target.name).c_str()) << position++;
    }

    void seedsBreakNoProperty() {
        QFETCH(const int, position);
        const fuzz::Target target = fuzz::allTargets().at(static_cast<std::size_t>(position));
        int accepted = 0;
        int refused = 0;
        for (const std::string& seed : target.seeds()) {
            try {
                ++(target.run(seed) ? accepted : refused);
                target.run(std::string_view(seed).substr(0, seed.size() / 2));
            } catch (const std::exception& finding) {
                QFAIL(fmt::format("{}, on this or its first half:\n{}", finding.what(), printable(seed))
                          .c_str());
            }
        }
        // Seeds that a change of format has left behind would lead the fuzzer nowhere.
        QVERIFY2(accepted > refused, fmt::format("{} accepted, {} refused", accepted, refused).c_str());
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
