#include "editor/saves/fact_list.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int lineHeight = 26;
constexpr int headingHeight = 36;
constexpr int apart = 14;
constexpr int editorWidth = 190;
constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

class LinePainter : public QStyledItemDelegate {
public:
    explicit LinePainter(FactList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const FactLine& line = lineAt(index);
        if (line.form == FactLine::Form::Heading)
            return {1, theme::scaled(headingHeight)};
        if (line.form == FactLine::Form::Prose)
            return {1, heightOf(line.label) + theme::scaled(lineHeight) - metrics().height() - 2};
        return {1, fits(line) ? theme::scaled(lineHeight)
                              : theme::scaled(lineHeight) + heightOf(line.value) + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const FactLine& line = lineAt(index);
        const QRect box = option.rect.adjusted(theme::margin, 0, -theme::margin, 0);
        if (option.state.testFlag(QStyle::State_Selected) && list_->hasFocus()) {
            painter->fillRect(option.rect, theme::chosen());
            theme::drawFocus(*painter, option.rect);
        }
        painter->setFont(theme::font());
        painter->setPen(line.color);
        if (line.form == FactLine::Form::Heading)
            theme::drawLine(*painter,
                            box.adjusted(0, theme::scaled(headingHeight) - theme::scaled(lineHeight), 0, 0),
                            line.label, theme::headingFont(), theme::muted);
        else if (line.form == FactLine::Form::Prose)
            painter->drawText(box.adjusted(0, 4, 0, 0), wrapping, line.label);
        else
            paintPair(*painter, box, line);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* const editor = QStyledItemDelegate::createEditor(parent, option, index);
        editor->setAccessibleName(lineAt(index).label);
        return editor;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        const QString text = qobject_cast<QLineEdit*>(editor)->text();
        // Queued, since the answer resets the model under the editor.
        QMetaObject::invokeMethod(
            list_, [list = list_, line = lineAt(index), text] { Q_EMIT list->typed(line, text); },
            Qt::QueuedConnection);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.right() - theme::scaled(editorWidth) - theme::margin / 2,
                            option.rect.y() + 1, theme::scaled(editorWidth), theme::scaled(lineHeight) - 2);
    }

private:
    const FactLine& lineAt(const QModelIndex& index) const {
        return list_->lines()[static_cast<std::size_t>(index.row())];
    }
    int room() const { return std::max(list_->viewport()->width() - 2 * theme::margin, 1); }
    int heightOf(const QString& text) const {
        return metrics().boundingRect({0, 0, room(), 0}, wrapping, text).height();
    }
    bool fits(const FactLine& line) const {
        return metrics().horizontalAdvance(line.label) + apart + metrics().horizontalAdvance(line.value) <=
               room();
    }

    void paintPair(QPainter& painter, QRect box, const FactLine& line) const {
        const QRect first(box.topLeft(), QSize(box.width(), theme::scaled(lineHeight)));
        if (!line.fact.empty() && fits(line)) {
            const int width = std::max(metrics().horizontalAdvance(line.value) + apart, 56);
            theme::drawBox(
                painter,
                QRect(first.right() - width + 7, first.y() + 2, width, theme::scaled(lineHeight) - 4),
                theme::background, theme::line);
        }
        if (fits(line))
            theme::drawLine(painter, first, line.value, theme::font(), line.color, Qt::AlignRight);
        else
            painter.drawText(box.adjusted(0, theme::scaled(lineHeight) - 3, 0, 0), wrapping | Qt::AlignRight,
                             line.value);
        theme::drawLine(painter, first, line.label, theme::font(), theme::muted);
    }

    static QFontMetrics metrics() { return QFontMetrics(theme::font()); }

    FactList* list_;
};

} // namespace

class FactList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<FactLine>& lines() const { return lines_; }
    void reset(std::vector<FactLine> lines) {
        beginResetModel();
        lines_ = std::move(lines);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const FactLine& line = at(index);
        if (role == Qt::EditRole)
            return line.value;
        return role == Qt::DisplayRole ? QString(line.label + "  " + line.value) : QVariant();
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid() || at(index).form == FactLine::Form::Heading)
            return {};
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (at(index).fact.empty() ? Qt::NoItemFlags : Qt::ItemIsEditable);
    }

    const FactLine& at(const QModelIndex& index) const {
        return lines_[static_cast<std::size_t>(index.row())];
    }

private:
    std::vector<FactLine> lines_;
};

FactList::FactList(const QString& name, const QString& spokenName) : model_(new Model(this)) {
    setObjectName(name);
    setAccessibleName(spokenName);
    setModel(model_);
    setItemDelegate(new LinePainter(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setMinimumSize(1, 1);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        const FactLine line = model_->at(index);
        if (!line.fact.empty())
            edit(index);
        else if (line.key)
            Q_EMIT chosen(*line.key);
    });
}

void FactList::setLines(std::vector<FactLine> lines) {
    if (lines == model_->lines())
        return;
    const int scrolled = verticalScrollBar()->value();
    const int row = currentIndex().row();
    model_->reset(std::move(lines));
    doItemsLayout();
    setCurrentIndex(model_->index(row));
    verticalScrollBar()->setValue(scrolled);
}

const std::vector<FactLine>& FactList::lines() const {
    return model_->lines();
}

std::optional<std::pair<FactLine, QString>> FactList::takeTyping() {
    auto* const editor = qobject_cast<QLineEdit*>(focusWidget());
    if (state() != EditingState || editor == nullptr)
        return std::nullopt;
    std::pair typing(model_->at(currentIndex()), editor->text());
    closeEditor(editor, QAbstractItemDelegate::NoHint);
    return typing;
}

void FactList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && state() != EditingState && currentIndex().isValid())
        Q_EMIT clicked(currentIndex());
    else
        QListView::keyPressEvent(event);
}

} // namespace yendor
