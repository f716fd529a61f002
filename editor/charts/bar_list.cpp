#include "editor/charts/bar_list.h"

#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QPainter>

namespace yendor {
namespace {

constexpr int barPitch = 14;
constexpr int groupGap = 10;
constexpr int inset = 6;
constexpr int roomyWidth = 400; ///< From here on, intervals are written out.

void drawBar(QPainter& painter, const Bar& bar, const QRectF& track, double top, bool solid) {
    const auto xOf = [&](double share) { return track.left() + track.width() * share / top; };
    const double y = track.center().y();
    const double thickness = theme::scaled(9);
    painter.setPen(solid ? QPen(Qt::NoPen) : QPen(bar.color.color()));
    painter.setBrush(solid ? QBrush(theme::mix(theme::background, bar.color, 0.7F)) : QBrush());
    painter.drawRoundedRect(QRectF(track.left(), y - thickness / 2, xOf(bar.value) - track.left(), thickness),
                            2, 2);
    painter.setPen(theme::text.color());
    painter.drawLine(QPointF(xOf(bar.band.low), y), QPointF(xOf(bar.band.high), y));
    for (const double end : {bar.band.low, bar.band.high})
        painter.drawLine(QPointF(xOf(end), y - 2.5), QPointF(xOf(end), y + 2.5));
}

} // namespace

BarList::BarList(const QString& name) : Pointable(name, Qt::Vertical) {
    const auto groupAt = [this](int index) {
        return SpokenPart{readingOf(index).join(", "), QAccessible::ListItem, boxOf(index),
                          [this, index] { choose(index); }, index == pointed()};
    };
    expose(this, {QAccessible::Chart, [this] { return static_cast<int>(groups_.size()); }, groupAt});
}

void BarList::setGroups(std::vector<BarGroup> groups) {
    if (groups == groups_)
        return;
    groups_ = std::move(groups);
    point(pointed());
    updateGeometry();
}

int BarList::groupHeight() const {
    return groupGap +
           theme::scaled(barPitch) * (groups_.empty() ? 1 : static_cast<int>(groups_.front().bars.size()));
}

int BarList::partCount() const {
    return std::min(static_cast<int>(groups_.size()), height() / groupHeight());
}

QRect BarList::boxOf(int group) const {
    return {0, group * groupHeight(), width(), groupHeight()};
}

QSize BarList::sizeHint() const {
    return {0, groupHeight() * static_cast<int>(groups_.size())};
}

void BarList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont small = theme::font(11);
    const auto textOf = [&](const Bar& bar) {
        return width() >= theme::scaled(roomyWidth) ? bar.band.text : bar.text;
    };
    const std::span shown = std::span(groups_).first(static_cast<std::size_t>(partCount()));
    double top = 0.01;
    int textWidth = 0;
    for (const BarGroup& group : shown) {
        for (const Bar& bar : group.bars) {
            top = std::max(top, bar.band.high);
            textWidth = std::max(textWidth, QFontMetrics(small).horizontalAdvance(textOf(bar)));
        }
    }
    const int nameWidth = std::min(width() * 2 / 5, theme::scaled(120));
    int index = 0;
    for (const BarGroup& group : shown) {
        const QRect box = boxOf(index).adjusted(inset, 0, -inset, 0);
        if (index == pointed())
            theme::drawBox(painter, boxOf(index), theme::raised, theme::raised);
        if (index == pointed() && hasFocus())
            theme::drawFocus(painter, boxOf(index));
        theme::drawLine(painter, {box.left(), box.top(), nameWidth - inset, box.height()}, group.name,
                        theme::font(12), theme::text);
        QRect line(box.left() + nameWidth, box.top() + groupGap / 2, box.width() - nameWidth,
                   theme::scaled(barPitch));
        for (const Bar& bar : group.bars) {
            drawBar(painter, bar, QRectF(line.adjusted(0, 0, -textWidth - 2 * inset, 0)).translated(0, 0.5),
                    top, &bar == &group.bars.back());
            theme::drawLine(painter, line, textOf(bar), small, bar.color, Qt::AlignRight);
            line.translate(0, theme::scaled(barPitch));
        }
        ++index;
    }
}

QStringList BarList::readingOf(int group) const {
    const BarGroup& read = groups_.at(static_cast<std::size_t>(group));
    QStringList reading{read.name};
    for (const Bar& bar : read.bars)
        reading << bar.band.text;
    return reading;
}

std::optional<int> BarList::partAt(QPointF position) const {
    return position.toPoint().y() / groupHeight();
}

void BarList::choose(int part) {
    Q_EMIT groupChosen(part);
}

void BarList::showPointed() {
    const std::optional<int> group = pointed();
    const QStringList reading = group ? readingOf(*group) : QStringList();
    setAccessibleDescription(reading.join(", "));
    setToolTip(group ? plainToolTip(reading.join('\n')) : QString());
    update();
}

} // namespace yendor
