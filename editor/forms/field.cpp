#include "editor/forms/field.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/forms/buttons.h"
#include "editor/forms/cell_hints.h"
#include "editor/forms/editors.h"
#include "editor/frame/signs.h"
#include "editor/theme/theme.h"
#include "engine/content/edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>

namespace yendor::form {
namespace {

constexpr int titleWidth = 128;

/// Of several rows' complaints, which are all alike, the first.
QString causeOf(const Error& error) {
    return sentenceOf(error).section('\n', 0, 0);
}

/// Does to one row's traits what an edit did to another's, so that rows which differ keep their own.
Traits editedAlike(Traits traits, const Traits& before, const Traits& after) {
    const auto eraseKin = [&](const Trait& trait) {
        std::erase_if(
            traits, [&](const Trait& own) { return own.word == trait.word && own.subject == trait.subject; });
    };
    for (const Trait& trait : before) {
        if (std::ranges::count(after, trait) == 0)
            eraseKin(trait);
    }
    for (const Trait& trait : after) {
        if (std::ranges::count(before, trait) == 0) {
            eraseKin(trait);
            traits.push_back(trait);
        }
    }
    return traits;
}

QLabel* titleLabel(const QString& title, Field::Role role) {
    switch (role) {
    case Field::Role::Leading: return theme::label(title, theme::headingFont(), theme::muted);
    case Field::Role::Brief:
    case Field::Role::Bare: return theme::label(title, theme::font(12), theme::muted);
    default: return theme::label(title, theme::font(), theme::text);
    }
}

void gatherStops(QLayout* layout, std::vector<QWidget*>& stops) {
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        QWidget* const widget = layout->itemAt(i)->widget();
        if (widget == nullptr)
            gatherStops(layout->itemAt(i)->layout(), stops);
        else if ((widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.push_back(widget);
        else
            gatherStops(widget->layout(), stops);
    }
}

} // namespace

std::vector<QWidget*> tabStops(QWidget* widget) {
    std::vector<QWidget*> stops;
    gatherStops(widget->layout(), stops);
    return stops;
}

QLabel* sectionHeading(const QString& words) {
    QLabel* heading = theme::label(words, theme::headingFont(), theme::muted);
    theme::pad(heading, {theme::margin, 14, theme::margin, 2});
    return heading;
}

QLabel* note(const QString& name, theme::Paint color) {
    QLabel* label = theme::label({}, theme::font(11), color);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void say(QLabel* note, const QString& words) {
    note->setText(abridged(words, longestNote));
    note->setHidden(words.isEmpty());
}

void sayAloud(QLabel* note, const QString& words) {
    const bool news = abridged(words, longestNote) != note->text();
    say(note, words);
    if (news)
        announce(note, words);
}

Field::Field(PackDocument& document, const TableSchema& table, const Column& column,
             const std::vector<int>& ids, Role role, const EditorMaker& makeEditor)
    : document_(&document), table_(&table), column_(&column), ids_(&ids), role_(role),
      pack_(document.sharedPack()), row_(table.rowWithId(document.pack(), ids.front()).value_or(0)),
      value_(table.value(document.pack(), row_, column)), titled_(new QHBoxLayout),
      title_(titleLabel(translated(column.title()), role)), hint_(note("hint", theme::muted)),
      help_(note("help", theme::muted)), errors_(note("errors", theme::red)),
      warnings_(note("warnings", theme::accent)), savedLine_(new QWidget) {
    setObjectName("field." + toQt(column.name));
    auto* revertButton = new Button(Button::Look::Link, "revert", tr("Revert"));
    connect(revertButton, &Button::clicked, this, &Field::revert);
    auto* saved = new Caption("saved");
    follow([this, saved] { saved->setText(savedText_); });
    lineIn(savedLine_, {saved, revertButton});
    savedLine_->hide();

    title_->setWordWrap(true);
    title_->setToolTip(plainToolTip(translated(column.explanation)));
    titled_->setSpacing(4);
    titled_->addWidget(title_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(role == Role::Name ? QMargins(8, 0, 0, 0)
                                                  : QMargins(theme::margin, 6, theme::margin, 6));
    layout->setSpacing(3);
    layout->addLayout(titled_);
    for (QWidget* below : std::initializer_list<QWidget*>{errors_, warnings_, hint_, help_, savedLine_})
        layout->addWidget(below);
    title_->setHidden(role == Role::Name || role == Role::Alone || role == Role::Bare);
    if (isTerse())
        layout->setContentsMargins(theme::margin, gap / 2, theme::margin, gap / 2);

    editor_ = makeEditor ? makeEditor(*this) : editorFor(*this);
    titled_->addWidget(editor_, 1);
    if (role == Role::Name)
        editor_->setToolTip(title_->toolTip());
    revertButton->setAccessibleName(tr("Revert %1").arg(title_->text()));
    theme::follow(this, [this] {
        if (title_->minimumWidth() > 0)
            arrange();
    });
}

void Field::refresh() {
    pack_ = document_->sharedPack();
    row_ = table_->rowWithId(pack(), ids_->front()).value_or(0);
    value_ = table_->value(pack(), row_, *column_);
    refusal_.clear();
    if (!isTerse())
        compareRows();
    arrange();
    refreshControls();
    update();
}

void Field::refreshControls() {
    for (std::size_t i = 0; i < followers_.size(); ++i)
        followers_[i]();
    dropDrafts([this](const Draft& draft) { return !draft.box->isVisibleTo(this); });
    showProblems();
}

void Field::compareRows() {
    const Pack& saved = *document_->saved();
    int revertible = 0;
    changed_ = mixed_ = false;
    for (const int id : *ids_) {
        const CellAt each{*table_, table_->rowWithId(pack(), id).value_or(0), *column_};
        mixed_ = mixed_ || (each.row != row_ && table_->value(pack(), each.row, *column_) != value_);
        if (hasChanged(pack(), saved, each)) {
            changed_ = true;
            revertible += table_->rowWithId(saved, id) ? 1 : 0;
        }
    }
    savedLine_->setVisible(revertible > 0);
    if (ids_->size() > 1) {
        savedText_ = trn("Changed in %n row", "Changed in %n rows", revertible);
    } else if (revertible > 0) {
        const std::string was = savedText(saved, place()).value_or("");
        savedText_ =
            was.empty() ? tr("Was empty") : tr("Was %1").arg(toQt(printable(replaced(was, "\n", " "))));
    }
}

void Field::arrange() {
    const bool unused = role_ == Role::Plain && isVocabulary(value_) && isEmptyList(value_);
    const bool beside =
        (role_ == Role::Plain || role_ == Role::Brief) && (unused || fitsBesideTitle(value_, *column_));
    const auto direction = beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
    if (titled_->direction() != direction)
        titled_->setDirection(direction);
    const int width = theme::scaled(isTerse() ? briefTitleWidth : titleWidth);
    title_->setMinimumWidth(beside ? width : 0);
    title_->setMaximumWidth(beside ? width : QWIDGETSIZE_MAX);
    if (isTerse())
        return;

    // An editor that keeps the hint has room for the help there while it has nothing else to say.
    const QString help = role_ == Role::Name ? QString() : translated(column_->explanation);
    const QString hint = hintFor(pack(), cell());
    const bool helpAsHint = hint.isEmpty() && role_ != Role::Alone && hint_->parentWidget() != this;
    say(hint_, helpAsHint ? help : hint);
    say(help_, helpAsHint ? QString() : help);
}

void Field::showProblems() {
    QStringList errors(refusal_);
    QStringList warnings;
    for (const Draft& draft : drafts_) {
        theme::setInvalid(draft.box, !draft.refusal.isEmpty());
        errors << draft.refusal;
    }
    if (mixed_)
        warnings
            << (std::holds_alternative<Traits>(value_)
                    ? tr("Mixed: these are the first row's. Each row gains or loses what you add or remove.")
                    : tr("Mixed: this is the first row's. An edit gives it to all."));
    for (const Problem& problem : document_->problems()) {
        if (problem.table == table_->id() && problem.row == ids_->front() &&
            problem.column == column_->name && !problem.ofGroup && role_ != Role::Bare)
            (problem.severity == Severity::Error ? errors : warnings)
                << translated(capitalized(problem.text));
    }
    errors.removeAll(QString());
    if (errors_->text() == errors.join('\n') && warnings_->text() == warnings.join('\n'))
        return;
    sayAloud(errors_, errors.join('\n'));
    say(warnings_, warnings.join('\n'));

    update();
}

void Field::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (changed_ && role_ != Role::Name)
        theme::fillSharp(painter, QRect(0, 6, 3, height() - 12), theme::blue);
    const auto sign = [&](const QLabel& note, const char* mark, theme::Paint color) {
        if (!note.isHidden())
            theme::drawLine(painter, {0, note.y(), note.x(), note.fontMetrics().height()}, mark,
                            theme::cellFont(11), color, Qt::AlignHCenter);
    };
    sign(*errors_, errorSign, theme::red);
    sign(*warnings_, warningSign, theme::accent);
}

std::vector<CellEdit> Field::editsFor(const CellValue& value) const {
    const std::string text = toText(pack(), value);
    const auto* traits = mixed_ ? std::get_if<Traits>(&value) : nullptr;
    std::vector<CellEdit> edits;
    for (const int id : *ids_) {
        edits.push_back({placeOf(id), text});
        const std::optional<std::size_t> row = table_->rowWithId(pack(), id);
        if (traits != nullptr && row && id != ids_->front())
            edits.back().text =
                toText(pack(), editedAlike(std::get<Traits>(table_->value(pack(), *row, *column_)),
                                           std::get<Traits>(value_), *traits));
    }
    return edits;
}

void Field::set(const CellValue& value) {
    submit([&](Gesture gesture) { document_->setCells(editsFor(value), gesture); });
}

void Field::change(const QString& what, const std::function<void(Pack&, std::size_t)>& edit) {
    const std::string rows = ids_->size() > 1 ? counted(std::ssize(*ids_), table_->rowNoun())
                                              : printable(table_->nameAt(pack(), row_));
    submit([&](Gesture gesture) {
        // Each key starts afresh, so that the values on the way to this one leave no trace.
        if (typing_)
            document_->cancel(gesture);
        const auto editAll = [&](Pack& edited) {
            for (const int id : *ids_)
                edit(edited, table_->rowWithId(edited, id).value_or(0));
        };
        document_->edit(tr("set %1 of %2").arg(what, toQt(rows)), place(), editAll, gesture);
    });
}

void Field::submit(const std::function<void(Gesture)>& edit) {
    if (typing_) {
        edit(gesture_);
        return;
    }
    endVisit();
    try {
        edit({});
    } catch (const Error& error) {
        refusal_ = causeOf(error);
        refreshControls();
    }
}

void Field::revert() {
    std::vector<Place> places(ids_->size());
    std::ranges::transform(*ids_, places.begin(), [this](int id) { return placeOf(id); });
    forgetTyping();
    try {
        document_->revert(places);
    } catch (const Error& error) {
        refusal_ = causeOf(error);
    }
    refreshControls();
}

void Field::type(QWidget* box, const QString& held, const std::function<void()>& apply) {
    if (std::exchange(visited_, box) != box)
        gesture_ = document_->beginGesture();
    if (std::ranges::count(drafts_, box, &Draft::box) == 0)
        drafts_.push_back({box, held, {}});
    QString refusal;
    const QScopedValueRollback typing(typing_, true);
    try {
        apply();
    } catch (const Error& error) {
        // The valid text on the way to this one, such as the 20 of 200, was never meant as a value.
        refusal = causeOf(error);
        document_->cancel(gesture_);
    }
    // A view may have answered the edit by choosing other rows.
    if (const auto draft = std::ranges::find(drafts_, box, &Draft::box); draft != drafts_.end()) {
        draft->refusal = refusal;
        showProblems();
    }
}

bool Field::mayRewrite(QWidget* box, const QString& held) {
    const auto draft = std::ranges::find(drafts_, box, &Draft::box);
    if (draft == drafts_.end())
        return true;
    if (typing_ && box == visited_)
        draft->held = held;
    if (draft->held == held)
        return false;
    dropDrafts([box](const Draft& each) { return each.box == box; });
    return true;
}

void Field::dropDrafts(const std::function<bool(const Draft&)>& goes) {
    std::erase_if(drafts_, [&](const Draft& draft) {
        if (!goes(draft))
            return false;
        theme::setInvalid(draft.box, false);
        visited_ = draft.box == visited_ ? nullptr : visited_;
        return true;
    });
}

void Field::endVisit() {
    if (visited_ == nullptr || typing_)
        return;
    visited_ = nullptr;
    dropDrafts([](const Draft& draft) { return draft.refusal.isEmpty(); });
    refreshControls();
}

bool Field::cancelTyping() {
    if (drafts_.empty())
        return false;
    const Gesture latest = visited_ != nullptr ? gesture_ : Gesture{};
    forgetTyping();
    document_->cancel(latest);
    refreshControls();
    return true;
}

QString Field::forgetTyping() {
    QString lost;
    for (const Draft& draft : drafts_) {
        if (!draft.refusal.isEmpty())
            lost = tr("%1 was left as it was. %2.").arg(title_->text(), draft.refusal);
    }
    dropDrafts([](const Draft& /*any*/) { return true; });
    return lost;
}

QWidget* Field::refusedBox() const {
    const auto refused =
        std::ranges::find_if(drafts_, [](const Draft& draft) { return !draft.refusal.isEmpty(); });
    return refused == drafts_.end() ? nullptr : refused->box;
}

} // namespace yendor::form
