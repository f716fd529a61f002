#include "editor/frame/panels.h"

#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/layout.h"
#include "editor/base/qt_text.h"
#include "editor/frame/signs.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QSettings>
#include <QSplitter>

namespace yendor {
namespace {

constexpr int gap = 24;

class FlowLayout : public QLayout {
public:
    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override {
        return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)].get() : nullptr;
    }
    QLayoutItem* takeAt(int index) override {
        if (itemAt(index) == nullptr)
            return nullptr;
        QLayoutItem* item = items_[static_cast<std::size_t>(index)].release();
        items_.erase(items_.begin() + index);
        return item;
    }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {0, theme::scaled(theme::controlHeight)}; }
    void setGeometry(const QRect& room) override {
        QLayout::setGeometry(room);
        flow(room, true);
    }

private:
    int flow(QRect room, bool place) const {
        const int line = theme::scaled(theme::controlHeight);
        QPoint at;
        for (const auto& item : items_) {
            if (item->isEmpty())
                continue;
            const QSize size = item->sizeHint().boundedTo({room.width(), line});
            if (at.x() > 0 && at.x() + size.width() > room.width())
                at = {0, at.y() + line + spacing()};
            if (place)
                item->setGeometry({room.topLeft() + at + QPoint(0, (line - size.height()) / 2), size});
            at.rx() += size.width() + spacing();
        }
        return at.y() + line;
    }

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

constexpr const char* restrainedProperty = "restrainedTo";

QString settingFor(const QSplitter& splitter) {
    return "tables/" + splitter.objectName();
}

} // namespace

QSplitter* splitterOf(Qt::Orientation way, const QString& name, QWidget* first, QWidget* second, int size) {
    auto* splitter = new QSplitter(way);
    splitter->setObjectName(name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    const QString setting = settingFor(*splitter);
    const auto share = [splitter, setting, size] {
        const QVariant restrained = splitter->property(restrainedProperty);
        // With larger text, a list below shows fewer lines and leaves its height to the main view.
        const int usual = splitter->orientation() == Qt::Horizontal ? theme::scaled(size) : size;
        const int wanted = QSettings().value(setting, restrained.isValid() ? restrained : usual).toInt();
        const QList<int> now = splitter->sizes();
        splitter->setSizes({std::max(now.first() + now.last() - wanted, 1), wanted});
    };
    theme::follow(splitter, share);
    whenLayoutIsReset(splitter, share);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, setting] { QSettings().setValue(setting, splitter->sizes().last()); });
    return splitter;
}

void restrain(QSplitter& splitter, int whole, int most, int share) {
    splitter.setProperty(restrainedProperty, std::min(most, whole / share));
    if (!QSettings().contains(settingFor(splitter))) {
        const int second = std::min(most, whole / share);
        splitter.setSizes({whole - second - splitter.handleWidth(), second});
    }
}

QVBoxLayout* columnIn(QWidget* owner, int spacing) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QLabel* wrappedLabel(const QString& name, const QFont& type, theme::Paint paint) {
    QLabel* const label = theme::label({}, type, paint);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLayout* flowLayout(int spacing) {
    auto* layout = new FlowLayout;
    layout->setSpacing(spacing);
    return layout;
}

StatusLine::StatusLine() {
    theme::fixHeight(this, 26);
    setAccessibleName(tr("Status"));
    expose(this, QAccessible::StatusBar, [this] {
        std::vector<SpokenPart> parts;
        for (const QString& text : {counts_, note_}) {
            if (!text.isEmpty())
                parts.push_back({text});
        }
        return parts;
    });
}

void StatusLine::say(const QStringList& counts, const QString& note, theme::Paint noteColor) {
    // A hint is left for whoever looks for it.
    if (note != note_ && noteColor != theme::muted)
        announce(this, note);
    counts_ = counts.join("      ");
    note_ = note;
    noteColor_ = noteColor;

    setToolTip(plainToolTip((counts_ + '\n' + note_).trimmed()));
    update();
}

void StatusLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel.color());
    const QRect box = rect().adjusted(12, 0, -12, 0);
    const int used = theme::drawLine(painter, box.adjusted(0, 0, -box.width() / 2, 0), counts_,
                                     theme::font(12), theme::muted);
    QString note = note_;
    if (!note.isEmpty() && (noteColor_ == theme::red || noteColor_ == theme::accent))
        note.prepend(QString(noteColor_ == theme::red ? errorSign : warningSign) + ' ');
    theme::drawLine(painter, box.adjusted(used + gap, 0, 0, 0), note, theme::font(12), noteColor_,
                    Qt::AlignRight);
}

} // namespace yendor
