#include "editor/theme/settings.h"

#include "editor/base/setting.h"
#include "editor/language/translation.h"

#include <algorithm>
#include <atomic>

namespace yendor::theme {
namespace {

constexpr Setting<int> sizeSetting{"appearance/textSize", 100};

struct SchemeName {
    const char* kept;
    const char* shown;
};

/// In the order of `allSchemes`.
constexpr auto schemeNames = std::to_array<SchemeName>({{"dark", QT_TR_NOOP("Dark")},
                                                        {"light", QT_TR_NOOP("Light")},
                                                        {"high-contrast", QT_TR_NOOP("High contrast")}});

const SchemeName& namesOf(Scheme which) {
    return schemeNames.at(static_cast<std::size_t>(which));
}

Setting<QString> schemeSetting() {
    return {"appearance/theme", namesOf(Scheme::Dark).kept};
}

/// Any thread may paint a picture.
struct InForce {
    std::atomic<Scheme> scheme = Scheme::Dark;
    std::atomic<int> size = sizeSetting.usual;
};

InForce& inForce() {
    static InForce look;
    return look;
}

} // namespace

Scheme scheme() {
    return inForce().scheme;
}

int textSize() {
    return inForce().size;
}

int scaled(int length) {
    return qRound(length * (textSize() / 100.0));
}

QString titleOf(Scheme which) {
    return tr(namesOf(which).shown);
}

void chooseScheme(Scheme which) {
    schemeSetting().set(namesOf(which).kept);
}

void chooseTextSize(int percent) {
    sizeSetting.set(std::clamp(percent, textSizes.front(), textSizes.back()));
}

void stepTextSize(int way) {
    const auto* const larger = std::ranges::upper_bound(textSizes, textSize());
    const auto* const notSmaller = std::ranges::lower_bound(textSizes, textSize());
    if (way > 0 && larger != textSizes.end())
        chooseTextSize(*larger);
    else if (way < 0 && notSmaller != textSizes.begin())
        chooseTextSize(*std::prev(notSmaller));
}

bool readSettings() {
    const QString name = schemeSetting().get();
    const auto* const named =
        std::ranges::find_if(allSchemes, [&](Scheme each) { return name == namesOf(each).kept; });
    const Scheme which = named != allSchemes.end() ? *named : Scheme::Dark;
    const int kept = sizeSetting.get();
    const int size = kept >= textSizes.front() && kept <= textSizes.back() ? kept : sizeSetting.usual;
    const bool otherScheme = inForce().scheme.exchange(which) != which;
    return inForce().size.exchange(size) != size || otherScheme;
}

} // namespace yendor::theme
