#include "editor/forms/controls.h"

#include "editor/forms/cell_hints.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/content/cells.h"
#include "engine/formats/loose/loose_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace yendor::form {
namespace {

/// "Attacks, 2, damage", for `attacks.1.damage`.
QString spokenName(const Field& field, const QString& path) {
    QStringList parts = path.split('.', Qt::SkipEmptyParts);
    for (QString& part : parts) {
        bool isSlot = false;
        const int slot = part.toInt(&isSlot);
        if (part == toQt(field.column().name))
            part = translated(field.column().title());
        else
            part = isSlot ? QString::number(slot + 1) : translated(part.replace('_', ' ').toStdString());
    }
    return parts.join(", ");
}

void name(QWidget* control, const Field& field, const QString& path) {
    control->setObjectName(path);
    control->setAccessibleName(spokenName(field, path));
    if (path == toQt(field.column().name))
        control->setAccessibleDescription(translated(field.column().explanation));
}

/// A text editor that leaves undo to the document, and tells its field when the user moves on.
template <typename Editor>
class Visited : public Editor {
public:
    explicit Visited(Field& field) : field_(&field) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo))
            event->ignore();
        else
            Editor::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override {
        Editor::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
            field_->endVisit();
    }

private:
    Field* field_;
};

class LineBox : public Visited<QLineEdit> {
public:
    /// `held` gives the pack's text for the value; `apply` takes the user's, and throws Error if it is bad.
    LineBox(Field& field, const QString& path, const std::function<QString()>& held,
            const std::function<void(const QString&)>& apply)
        : Visited(field) {
        name(this, field, path);
        setProperty("compact", true);
        theme::fixHeight(this, theme::controlHeight);
        theme::leastWidth(this, 40);
        setMaxLength(std::numeric_limits<int>::max());
        connect(this, &QLineEdit::textEdited, this, [this, &field, held, apply](const QString& typed) {
            field.type(this, held(), [&] { apply(typed); });
        });
        connect(this, &QLineEdit::returnPressed, this, [&field] { field.endVisit(); });
        field.follow([this, &field, held] {
            if (const QString words = held(); field.mayRewrite(this, words) && words != text())
                rewrite(words);
        });
    }

    /// If set, gives the text that Up or Down leads to.
    std::function<QString(int step)> stepped;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool vertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
        if (stepped && vertical && !event->modifiers().testFlag(Qt::AltModifier)) {
            setText(stepped(event->key() == Qt::Key_Up ? 1 : -1));
            Q_EMIT textEdited(text());
        } else {
            Visited::keyPressEvent(event);
        }
    }

private:
    void rewrite(const QString& words) {
        const bool atEnd = cursorPosition() == text().size();
        const int caret = atEnd ? static_cast<int>(words.size()) : cursorPosition();
        setText(words);
        setCursorPosition(hasFocus() ? caret : 0);
    }
};

template <typename Value>
struct Holder {
    Value value;
};

/// Reads text as a cell of this type and range would be read.
template <typename Value>
Value readAs(const Pack& pack, const Box<Value>& box, std::string typed) {
    if (box.blank && trimmed(typed).empty())
        return *box.blank;
    if (std::is_same_v<Value, Ratio> && box.high == 1)
        typed = withPercentSign(typed);
    Column column = field<&Holder<Value>::value>("value").range(box.low, box.high);
    column.get = [](const void* /*row*/) { return cellValueOf(Value{}); };
    Holder<Value> read{};
    column.read(&read, column,
                cellTextFrom(pack, {schemaOf(TableId::About), 0, column}, typed, Origin::Verbatim), pack);
    return read.value;
}

/// `open` is given any letter that was typed to open it.
Button* pickerButton(Field& field, const QString& path, std::function<Choice()> shown,
                     const std::function<void(Button&, const QString&)>& open) {
    auto* button = new Button(Button::Look::Choice, path);
    button->typed = [button, open](const QString& text) { open(*button, text); };
    QObject::connect(button, &Button::clicked, button, [button] { button->typed({}); });
    field.follow([button, spoken = spokenName(field, path), shown = std::move(shown)] {
        const Choice choice = shown();
        button->setAccessibleName(spoken + ": " + choice.name);
        button->setWords(choice.name, choice.swatch, choice.missing);
        button->setToolTip(
            plainToolTip(choice.help.isEmpty() ? choice.name : choice.name + ": " + choice.help));
    });
    return button;
}

} // namespace

template <typename Value>
QWidget* typedBox(const Part<Value>& part, const Box<Value>& box) {
    Field& field = *part.field;
    const auto textOf = [&field, blank = box.blank](const Value& value) {
        return value == blank ? QString() : toQt(toText(field.pack(), cellValueOf(value)));
    };
    auto* line = new LineBox(
        field, part.path, [part, textOf] { return textOf(part.get()); },
        [part, box](const QString& typed) {
            part.set(readAs(part.field->pack(), box, typed.toStdString()));
        });
    line->setPlaceholderText(box.prompt);
    if (box.width > 0)
        theme::fixWidth(line, box.width);
    if constexpr (std::is_same_v<Value, int>) {
        line->stepped = [part, box, textOf](int step) {
            return textOf(std::clamp(part.get() + step, box.low, box.high));
        };
        if (box.high < largestNumber)
            line->setToolTip(tr("From %1 to %2").arg(grouped(box.low), grouped(box.high)));
    } else if constexpr (std::is_same_v<Value, Dice>) {
        part.follow([line, &field](Dice dice) {
            const QString hint = hintFor(dice, levelOf(field.pack(), field.cell()));
            line->setToolTip(hint.isEmpty() ? tr("Dice or a number, such as 2d4, 1d8+3, 4..8 or 5") : hint);
        });
    }
    return line;
}

template QWidget* typedBox(const Part<int>&, const Box<int>&);
template QWidget* typedBox(const Part<Dice>&, const Box<Dice>&);
template QWidget* typedBox(const Part<Ratio>&, const Box<Ratio>&);
template QWidget* typedBox(const Part<Depths>&, const Box<Depths>&);
template QWidget* typedBox(const Part<std::vector<KeyCode>>&, const Box<std::vector<KeyCode>>&);

QWidget* chanceBox(const Part<Ratio>& part, int width) {
    return typedBox(part, {.width = width, .low = 0, .high = 1, .prompt = tr("always"), .blank = always});
}

QWidget* textBox(const Part<std::string>& part, const QString& prompt) {
    auto* line = new LineBox(
        *part.field, part.path, [part] { return toQt(part.get()); },
        [part](const QString& typed) { part.set(typed.toStdString()); });
    line->setPlaceholderText(prompt);
    if (part.field->role() == Field::Role::Name) {
        line->setProperty("heading", true);
        line->setFont(theme::font(18, QFont::Bold));
        theme::fixHeight(line, 32);
    }
    return line;
}

QWidget* linesBox(const Part<std::string>& part, bool fixedFont) {
    auto* lines = new Visited<QPlainTextEdit>(*part.field);
    name(lines, *part.field, part.path);
    lines->setTabChangesFocus(true);
    lines->setUndoRedoEnabled(false);
    const bool brief = part.field->role() == Field::Role::Brief;
    theme::fixHeight(lines, fixedFont ? 280 : brief ? 96 : 180);
    if (fixedFont) {
        lines->setFont(theme::glyphFont(12, QFont::Normal));
        lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    }
    // Unlike toPlainText, this keeps a no-break space, which may be a map's symbol.
    const auto text = [lines] {
        return lines->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    };
    QObject::connect(lines, &QPlainTextEdit::textChanged, lines, [lines, part, text] {
        part.field->type(lines, toQt(part.get()), [&] { part.set(text().toStdString()); });
    });
    part.follow([lines, text, field = part.field](const std::string& value) {
        const QString held = toQt(value);
        if (!field->mayRewrite(lines, held) || held == text())
            return;
        const QSignalBlocker quiet(lines);
        const int caret = lines->hasFocus() ? lines->textCursor().position() : 0;
        lines->setPlainText(held);
        QTextCursor cursor = lines->textCursor();
        cursor.setPosition(std::min(caret, lines->document()->characterCount() - 1));
        lines->setTextCursor(cursor);
    });
    return lines;
}

QWidget* checkBox(const Part<bool>& part, const QString& words) {
    auto* box = new QCheckBox(words);
    name(box, *part.field, part.path);
    theme::leastHeight(box, 22);
    QObject::connect(box, &QCheckBox::clicked, box, part.set);
    part.follow([box, words](bool on) {
        box->setChecked(on);
        if (words.isEmpty())
            box->setText(on ? tr("yes") : tr("no"));
    });
    return box;
}

QWidget* glyphButton(const Part<char32_t>& part) {
    Button* button = pickerButton(
        *part.field, part.path, [part] { return choiceOf(part.get()); },
        [part](Button& opener, const QString& typed) {
            if (typed.isEmpty())
                pickGlyph(&opener, opener.anchor(), part.field->pack(), part.field->cell(), part.set);
            else
                part.set(typed.toStdU32String().front());
        });
    button->setFont(theme::glyphFont(15));
    return button;
}

QWidget* colorButton(const Part<Color>& part) {
    return pickerButton(
        *part.field, part.path, [part] { return choiceOf(part.get()); },
        [part](Button& opener, const QString& typed) {
            pickColor(&opener, opener.anchor(), part.get(), part.set, typed);
        });
}

Button* choiceButton(Field& field, const QString& path, std::function<Choice()> shown,
                     std::function<Offers()> offers) {
    return pickerButton(field, path, std::move(shown),
                        [offers = std::move(offers)](Button& opener, const QString& typed) {
                            pickFrom(&opener, opener.anchor(), offers(), typed);
                        });
}

Button* rowButton(const Part<Reference>& part, const QString& none) {
    const auto shown = [part, none] {
        return part.get().id == 0 && !none.isEmpty() ? Choice{none}
                                                     : choiceOf(part.field->pack(), part.get());
    };
    return choiceButton(*part.field, part.path, shown, [part, none] {
        const Reference current = part.get();
        const auto pick = [part, current](int id) { part.set({current.table, id}); };
        Offers offers{rowsOffer(part.field->sharedPack(), current, pick)};
        if (!none.isEmpty())
            offers.insert(offers.begin(), offerOf({none}, [pick] { pick(0); }, current.id == 0));
        return offers;
    });
}

QWidget* wordLabel(const QString& words) {
    return theme::label(words, theme::font(12), theme::muted);
}

QWidget* titled(const QString& title, QWidget* control, const QString& help) {
    auto* row = new QWidget;
    QLabel* label = theme::label(title, theme::font(12), theme::muted);
    label->setWordWrap(true);
    control->setAccessibleDescription(help.isEmpty() ? title : title + ". " + help);
    theme::fixWidth(label, briefTitleWidth);
    QHBoxLayout* line = lineIn(row, {label});
    line->addWidget(control, 1);
    line->addStretch();
    row->setToolTip(help);
    return row;
}

} // namespace yendor::form
