#pragma once

#include "editor/base/qt_text.h"
#include "engine/content/schema.h"

#include <QColor>
#include <QRect>

#include <functional>

class QWidget;

namespace yendor::form {

struct Choice {
    QString name;
    QString help = {};
    std::optional<QColor> swatch = {};
    bool missing = false; ///< It names a row that the pack lacks.
    bool favored = false; ///< It is underlined in a grid.
};

/// A run of choices. Each is made only when it is looked at, so a run can be a whole table.
struct Offer {
    int count = 0;
    std::function<Choice(int index)> at;
    std::function<void(int index)> pick;
    int current = -1;
};
using Offers = std::vector<Offer>;

Offer offerOf(const Choice& choice, std::function<void()> pick, bool current = false);
/// `kind` is shown with each row, for a list that mixes tables.
Offer rowsOffer(const std::shared_ptr<const Pack>& pack, Reference current, std::function<void(int id)> pick,
                const QString& kind = {});

template <Named Enum>
Choice choiceOf(Enum word) {
    return {toQt(nameOf(word)), translated(wordOf(word).help)};
}
Choice choiceOf(const Pack& pack, Reference row);
Choice choiceOf(Color color);
Choice choiceOf(char32_t glyph);

/// The words of the vocabulary that pass `offered`, or all of them.
template <Named Enum>
Offer wordsOffer(std::function<void(Enum)> pick, std::optional<Enum> current = {},
                 const std::function<bool(Enum)>& offered = {}) {
    std::vector<Enum> listed;
    int marked = -1;
    for (const auto& word : words<Enum>) {
        if (offered && !offered(word.value))
            continue;
        marked = word.value == current ? static_cast<int>(listed.size()) : marked;
        listed.push_back(word.value);
    }
    return {static_cast<int>(listed.size()),
            [listed](int index) { return choiceOf(listed[static_cast<std::size_t>(index)]); },
            [listed, pick = std::move(pick)](int index) { pick(listed[static_cast<std::size_t>(index)]); },
            marked};
}

/// Each opens a popup named `picker` under `anchor`, a rectangle on the screen. It has closed by the time
/// that it reports a choice.
void pickFrom(QWidget* parent, QRect anchor, Offers offers, const QString& search = {});
/// For a monster's glyph, it picks out the letters that are free.
void pickGlyph(QWidget* parent, QRect anchor, const Pack& pack, const CellAt& cell,
               const std::function<void(char32_t)>& chosen);
void pickColor(QWidget* parent, QRect anchor, Color current, const std::function<void(Color)>& chosen,
               const QString& search = {});

} // namespace yendor::form
