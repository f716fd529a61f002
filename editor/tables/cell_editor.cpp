#include "editor/tables/cell_editor.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/tables/sheet_edits.h"
#include "editor/tables/typed_text.h"
#include "editor/theme/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLabel>
#include <QStringListModel>

namespace yendor {
namespace {

/// More cells than this are set only when the editor closes, so that typing stays quick.
constexpr std::size_t mostLiveCells = 2000;
constexpr int textRoom = 22;
constexpr int complaintWidth = 420;

std::optional<Qt::Key> wayOf(int key) {
    switch (key) {
    case Qt::Key_Up: return Qt::Key_Up;
    case Qt::Key_Down: return Qt::Key_Down;
    case Qt::Key_Tab: return Qt::Key_Tab;
    case Qt::Key_Backtab: return Qt::Key_Backtab;
    default: return std::nullopt;
    }
}

} // namespace

CellEditor::CellEditor(PackDocument& document, QWidget* parent)
    : QLineEdit(parent), document_(&document), offers_(new QStringListModel(this)),
      completer_(new QCompleter(offers_, this)), complaint_(theme::label("", theme::font(12), theme::text)) {
    setObjectName("cellEditor");
    setAccessibleName(tr("Cell"));
    setMaxLength(std::numeric_limits<int>::max());
    hide();
    complaint_->setObjectName("cellFault");
    complaint_->setParent(parent);
    complaint_->setWordWrap(true);
    theme::style(complaint_, "background: @raised; border: 1px solid @red; border-radius: 4px; padding: 6px");
    complaint_->hide();
    completer_->setWidget(this);
    completer_->popup()->setObjectName("popup");
    completer_->popup()->setAccessibleName(tr("Choices"));

    connect(this, &QLineEdit::textEdited, this, [this] {
        tryText();
        offer(text());
    });
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& choice) {
                setText(choice);
                tryText();
            });
    connect(&document, &PackDocument::typingMustEnd, this, [this](bool& valid) {
        if (!commit()) {
            valid = false;
            document_->reveal(place());
        }
    });
    connect(&document, &PackDocument::changed, this, [this] {
        if (isOpen() && latest_ && latest_ != document_->sharedPack())
            dismiss();
    });
}

void CellEditor::open(std::vector<Place> places, const QString& text) {
    places_ = std::move(places);
    base_ = latest_ = document_->sharedPack();
    gesture_ = document_->beginGesture();
    pending_ = false;
    if (const std::optional<CellAt> cell = cellAt(*base_, place()))
        setAccessibleName(translated(cell->column.title()));
    setText(text);
    selectAll();
    show();
    setFocus();
    Q_EMIT stateChanged();
}

void CellEditor::type(const QString& keys) {
    // Typing what the first cell already holds changes no text, yet it must reach the other cells.
    {
        const QSignalBlocker quiet(this);
        insert(keys);
    }
    Q_EMIT textEdited(text());
}

void CellEditor::offerChoices() {
    offer(text().contains(',') ? text() + ',' : "");
}

void CellEditor::cover(QRect cell) {
    const QRect room = parentWidget()->rect();
    // It covers a neighbour only if its text needs the room, so that a click there reaches that cell.
    const int wanted =
        std::max(cell.width(), fontMetrics().horizontalAdvance(text()) + theme::scaled(textRoom));
    cell.setWidth(std::min(wanted, room.width()));
    cell.moveLeft(std::clamp(cell.left(), 0, room.width() - cell.width()));
    setGeometry(cell);

    const int across = std::min({theme::scaled(complaintWidth), room.width(),
                                 complaint_->fontMetrics().horizontalAdvance(fault_) + theme::scaled(24)});
    const int down = complaint_->heightForWidth(across);
    complaint_->setGeometry(std::min(cell.left(), room.width() - across),
                            cell.bottom() + down < room.height() ? cell.bottom() + 2 : cell.top() - down - 1,
                            across, down);
}

bool CellEditor::commit() {
    if (!isOpen())
        return true;
    if (pending_)
        apply();
    if (fault_.isEmpty()) {
        dismiss();
        return true;
    }
    complaint_->setText(fault_);
    cover(geometry());
    complaint_->show();
    announce(this, fault_);
    return false;
}

void CellEditor::cancel() {
    if (!isOpen())
        return;
    dismiss();
    document_->cancel(gesture_);
}

bool CellEditor::event(QEvent* event) {
    // A widget is otherwise not shown the Tab key.
    if (event->type() == QEvent::KeyPress && wayOf(static_cast<QKeyEvent*>(event)->key())) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void CellEditor::keyPressEvent(QKeyEvent* event) {
    const std::optional<Qt::Key> way = wayOf(event->key());
    if (event->key() == Qt::Key_Escape) {
        cancel();
    } else if (event->matches(QKeySequence::Undo)) {
        const bool typed = pending_ || latest_ != base_;
        cancel();
        if (!typed)
            document_->history().undo();
    } else if (event->key() == Qt::Key_Down && event->modifiers().testFlag(Qt::AltModifier)) {
        offerChoices();
    } else if (way || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        takeOffer();
        if (commit() && way)
            Q_EMIT moveAsked(*way);
    } else {
        QLineEdit::keyPressEvent(event);
    }
    // The table beneath must not act on a key as well.
    event->accept();
}

void CellEditor::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        commit();
}

void CellEditor::tryText() {
    pending_ = true;
    complaint_->hide();
    cover(geometry());
    if (places_.size() <= mostLiveCells)
        apply();
    else
        setFault({});
}

void CellEditor::apply() {
    latest_.reset();
    try {
        typeInto(*document_, *base_, places_, text().toStdString(), gesture_);
        pending_ = false;
        setFault({});
    } catch (const Error& error) {
        // The valid text on the way to this one, such as the 12 of 12x, was never meant as a value.
        document_->cancel(gesture_);
        setFault(sentenceOf(error).section('\n', 0, 0));
    }
    latest_ = document_->sharedPack();
}

void CellEditor::offer(const QString& typed) {
    QStringList offers;
    if (const std::optional<CellAt> cell = isOpen() ? cellAt(*base_, place()) : std::nullopt) {
        for (const std::string& completion : completionsFor(*base_, *cell, typed.toStdString()))
            offers << toQt(completion);
    }
    offers_->setStringList(offers);
    if (offers.isEmpty()) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete(
        QRect(0, 0, std::max(width(), completer_->popup()->sizeHintForColumn(0) + 32), height()));
    completer_->popup()->setCurrentIndex({});
}

void CellEditor::takeOffer() {
    QAbstractItemView* const list = completer_->popup();
    if (!list->isVisible())
        return;
    const QModelIndex chosen = list->currentIndex();
    list->hide();
    if (chosen.isValid() || !fault_.isEmpty()) {
        setText(chosen.isValid() ? chosen.data().toString() : offers_->stringList().value(0));
        tryText();
    }
}

void CellEditor::setFault(const QString& fault) {
    if (std::exchange(fault_, fault) == fault)
        return;
    theme::setInvalid(this, !fault.isEmpty());
    Q_EMIT stateChanged();
}

void CellEditor::dismiss() {
    places_.clear();
    base_ = latest_ = nullptr;
    setFault({});
    completer_->popup()->hide();
    complaint_->hide();
    if (window()->focusWidget() == this)
        parentWidget()->setFocus();
    hide();
    Q_EMIT stateChanged();
}

} // namespace yendor
