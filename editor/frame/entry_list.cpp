#include "editor/frame/entry_list.h"

#include "editor/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int lineHeight = 20;

QStringList detailsOf(const QModelIndex& index) {
    return index.data(detailRole).toString().split('\n', Qt::SkipEmptyParts);
}

QColor chosenFill() {
    return theme::scheme() == theme::Scheme::Light ? theme::mix(theme::panel, theme::chosen(), 0.8F)
                                                   : theme::mix(theme::panel, theme::accent, 0.15F);
}

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {1, theme::scaled(34) + theme::scaled(lineHeight) * static_cast<int>(detailsOf(index).size())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QRect face = option.rect.adjusted(0, 1, 0, -1);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor fill = chosen ? chosenFill() : theme::raised.color();
            theme::drawBox(*painter, face, fill,
                           chosen && theme::scheme() == theme::Scheme::HighContrast ? theme::line.color()
                                                                                    : fill);
        }
        if (option.state.testFlag(QStyle::State_HasFocus))
            theme::drawFocus(*painter, face);
        const bool trouble = index.data(troubleRole).toBool();
        const QRect line(option.rect.x() + 12, option.rect.y() + theme::scaled(7), option.rect.width() - 24,
                         theme::scaled(lineHeight));
        // A long note takes what the title leaves, and at most a third of the line from it.
        const int title =
            QFontMetrics(theme::font(14, QFont::Bold)).horizontalAdvance(index.data().toString());
        const int taken = theme::drawLine(
            *painter, line.adjusted(std::min(title + 12, line.width() * 2 / 3), 0, 0, 0),
            index.data(noteRole).toString(), theme::font(12, trouble ? QFont::Bold : QFont::Normal),
            trouble ? theme::red : theme::muted, Qt::AlignRight);
        theme::drawLine(*painter, line.adjusted(0, 0, -taken - 8, 0), index.data().toString(),
                        theme::font(14, QFont::Bold), theme::text);
        for (int below = 0; const QString& detail : detailsOf(index))
            theme::drawLine(*painter, line.translated(0, theme::scaled(lineHeight) * ++below), detail,
                            theme::font(12), theme::muted);
        painter->restore();
    }
};

} // namespace

QListWidget* makeEntryList(const QString& name, const QString& spokenName) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(spokenName);
    list->setItemDelegate(new EntryDelegate(list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    theme::leastHeight(list, 68);
    list->viewport()->setAttribute(Qt::WA_Hover);
    return list;
}

} // namespace yendor
