#pragma once

#include "editor/forms/buttons.h"
#include "editor/forms/part.h"
#include "editor/forms/picker.h"

/// A control for each simple type. Each is named by its part's path, and follows its field.
namespace yendor::form {

/// How a box for a number, dice or a fraction behaves.
template <typename Value>
struct Box {
    int width = 0; ///< Before it is scaled. 0 takes what room there is.
    int low = -largestNumber;
    int high = largestNumber;
    QString prompt = {};             ///< Shown while it is empty.
    std::optional<Value> blank = {}; ///< The value that is shown as no text.
};

/// For int, Dice, Ratio, Depths and keys. It takes any spelling that an import would.
template <typename Value>
QWidget* typedBox(const Part<Value>& part, const Box<Value>& box);
QWidget* chanceBox(const Part<Ratio>& part, int width);
QWidget* textBox(const Part<std::string>& part, const QString& prompt = {});
QWidget* linesBox(const Part<std::string>& part, bool fixedFont);
QWidget* checkBox(const Part<bool>& part, const QString& words);

QWidget* glyphButton(const Part<char32_t>& part);
QWidget* colorButton(const Part<Color>& part);
/// Shows a choice, and opens a picker of others.
Button* choiceButton(Field& field, const QString& path, std::function<Choice()> shown,
                     std::function<Offers()> offers);
/// `none` names the choice of no row; without it, a row must be chosen.
Button* rowButton(const Part<Reference>& part, const QString& none = {});

template <Named Enum>
Button* wordButton(const Part<Enum>& part) {
    return choiceButton(
        *part.field, part.path, [part] { return choiceOf(part.get()); },
        [part] { return Offers{wordsOffer<Enum>(part.set, part.get())}; });
}

/// A fixed word among controls.
QWidget* wordLabel(const QString& words);
/// A control after its title. `help` is its tooltip.
QWidget* titled(const QString& title, QWidget* control, const QString& help = {});

} // namespace yendor::form
