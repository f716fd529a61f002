// A translator's gettext file, and the window's use of it.
#include "editor/language/catalogue.h"
#include "tests/fuzz/targets.h"

namespace yendor::fuzz {
namespace {

void readTranslations(std::string_view input) {
    const PoFile file = parsePo(input);
    const Catalogue catalogue(file, QLocale::c(), nullptr);
    requireAccepted("a count", [&] {
        for (const qint64 count : {qint64{0}, qint64{1}, qint64{22}, std::numeric_limits<qint64>::min()})
            catalogue.counting("%n turn", count);
    });
    catalogue.rendering("You hit the troll. The troll turns into a bat (asleep, hurt).");
}

} // namespace

std::vector<Target> languageTargets() {
    return {{"translations", "../editor/language/p*.cpp", readTranslations}};
}

} // namespace yendor::fuzz
