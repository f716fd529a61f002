#include "editor/saves/timeline.h"

#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/saves/open_save.h"
#include "editor/theme/theme.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace yendor {
namespace {

constexpr int headroom = 22; ///< For the signs above the highest hit points.
constexpr int knobRadius = 6;
constexpr int labelHeight = 22;
constexpr double reach = 7; ///< How near a click must be to a sign.

struct Sign {
    MilestoneKind kind;
    const char* glyph;
    theme::Paint color;
    const char* legend;
};

constexpr auto signs = std::to_array<Sign>({
    {MilestoneKind::LevelGained, "◆", theme::blue, QT_TR_NOOP("level gained")},
    {MilestoneKind::LevelLost, "◇", theme::blue, nullptr},
    {MilestoneKind::CloseCall, "▲", theme::accent, QT_TR_NOOP("close call")},
    {MilestoneKind::Edit, "✎", theme::accent, nullptr},
    {MilestoneKind::Death, "✕", theme::text, QT_TR_NOOP("death")},
    {MilestoneKind::Victory, "★", theme::accent, nullptr},
    {MilestoneKind::GaveUp, "■", theme::muted, nullptr},
});

/// Null for what the chart shows in another way.
const Sign* signOf(MilestoneKind kind) {
    const auto* const found = std::ranges::find(signs, kind, &Sign::kind);
    return found != signs.end() ? found : nullptr;
}

/// A line that keeps, of each column of pixels, only its first, lowest, highest and last points.
class ThinnedLine {
public:
    void add(QPointF point) {
        if (!column_.empty() && qFloor(point.x()) != qFloor(column_.front().x()))
            flush();
        column_.push_back(point);
    }
    QPolygonF take() {
        flush();
        return line_;
    }

private:
    void flush() {
        if (column_.empty())
            return;
        const auto [top, bottom] = std::ranges::minmax_element(column_, {}, &QPointF::y);
        line_ << column_.front() << *std::min(top, bottom) << *std::max(top, bottom) << column_.back();
        column_.clear();
    }

    std::vector<QPointF> column_;
    QPolygonF line_;
};

class TimelineKey : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        std::vector<Sign> entries{{{}, "—", theme::red, QT_TR_NOOP("hit points")},
                                  {{}, "- -", theme::muted, QT_TR_NOOP("maximum")}};
        std::ranges::copy_if(signs, std::back_inserter(entries),
                             [](const Sign& sign) { return sign.legend != nullptr; });
        const QFontMetrics metrics(theme::font(12));
        const auto widthOf = [&](const Sign& sign) {
            return metrics.horizontalAdvance(sign.glyph) + 5 + metrics.horizontalAdvance(tr(sign.legend)) +
                   20;
        };
        int total = 0;
        std::erase_if(entries, [&](const Sign& sign) {
            const bool fits = total + widthOf(sign) <= width();
            total += fits ? widthOf(sign) : 0;
            return !fits;
        });
        QPainter painter(this);
        QRect box = rect().adjusted(width() - total + 20, 0, 2, 0);
        for (const Sign& sign : entries) {
            const int used = theme::drawLine(painter, box, sign.glyph, theme::font(12), sign.color);
            theme::drawLine(painter, box.adjusted(used + 5, 0, 0, 0), tr(sign.legend), theme::font(12),
                            theme::muted);
            box.setLeft(box.left() + widthOf(sign));
        }
    }
};

} // namespace

QWidget* makeTimelineLegend() {
    return new TimelineKey;
}

Timeline::Timeline(OpenSave& save) : save_(&save) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    theme::leastHeight(this, 70);
    setFocusPolicy(Qt::StrongFocus);
    const auto milestoneAt = [this](int index) {
        const Milestone& milestone = save_->milestones().at(static_cast<std::size_t>(index));
        const QPoint place = placeOf(milestone).toPoint();
        return SpokenPart{readingOf(milestone.beat, &milestone), QAccessible::ListItem,
                          QRect(place, place).adjusted(-knobRadius, -knobRadius, knobRadius, knobRadius),
                          [this, command = milestone.beat.command] { save_->seek(command); }};
    };
    expose(this,
           {.role = QAccessible::Chart,
            .count = [this] { return save_->isOpen() ? static_cast<int>(save_->milestones().size()) : 0; },
            .part = milestoneAt,
            .description = [this] { return reading(); }});
    theme::follow(this, [this] { redraw(); });
    connect(save_, &OpenSave::replaced, this, &Timeline::redraw);
    connect(save_, &OpenSave::verified, this, &Timeline::redraw);
    connect(save_, &OpenSave::changed, this, qOverload<>(&QWidget::update));
}

void Timeline::setTicks(std::vector<int> turns) {
    ticks_ = std::move(turns);
    redraw();
}

QString Timeline::readingOf(const Beat& beat, const Milestone* milestone) const {
    if (milestone != nullptr)
        return tr("Turn %1: %2").arg(grouped(beat.turn), translated(toText(*milestone, save_->game())));
    return tr("Turn %1: %2, %3 of %4 hit points")
        .arg(grouped(beat.turn),
             translated(placeName(save_->game().pack(), save_->game().state().seed, beat.depth)),
             QString::number(beat.hp), QString::number(beat.maxHp));
}

QString Timeline::reading() const {
    if (!save_->isOpen())
        return {};
    const std::vector<Beat>& beats = save_->beats();
    QStringList lines{readingOf(
        *std::ranges::lower_bound(beats.begin(), beats.end() - 1, save_->command(), {}, &Beat::command),
        nullptr)};
    for (const LoggedMessage& said :
         std::ranges::equal_range(save_->log(), save_->command(), {}, &LoggedMessage::command))
        lines << translated(printable(said.message.text));
    return lines.join('\n');
}

void Timeline::redraw() {
    if (save_->isOpen())
        mostHp_ = std::max(std::ranges::max(save_->beats(), {}, &Beat::maxHp).maxHp, 1);
    chart_ = {};
    update();
}

QRectF Timeline::plot() const {
    return QRectF(rect()).adjusted(theme::margin, knobRadius * 2, -theme::margin,
                                   -theme::scaled(labelHeight));
}

double Timeline::xOf(int turn) const {
    const double first = save_->beats().front().turn;
    const double last = save_->history().latest().game.state().turn;
    return plot().left() +
           plot().width() * std::clamp((turn - first) / std::max(last - first, 1.0), 0.0, 1.0);
}

int Timeline::turnAt(double x) const {
    const double share = std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0);
    return qRound(std::lerp(save_->beats().front().turn, save_->history().latest().game.state().turn, share));
}

double Timeline::yOf(int hp) const {
    return plot().bottom() - 3 - (plot().height() - headroom - 3) * std::clamp(hp, 0, mostHp_) / mostHp_;
}

QPointF Timeline::placeOf(const Milestone& milestone) const {
    const Beat& beat = milestone.beat;
    const bool onTheLine =
        milestone.kind == MilestoneKind::CloseCall || milestone.kind == MilestoneKind::Death;
    return {xOf(beat.turn),
            onTheLine ? std::min(yOf(beat.hp) + 8, plot().bottom() - 6) : yOf(beat.maxHp) - 11};
}

const Milestone* Timeline::milestoneNear(QPointF position) const {
    const Milestone* nearest = nullptr;
    double least = reach;
    for (const Milestone& milestone : save_->milestones()) {
        const double distance = QLineF(position, placeOf(milestone)).length();
        if (distance <= least && signOf(milestone.kind) != nullptr) {
            nearest = &milestone;
            least = distance;
        }
    }
    return nearest;
}

void Timeline::paintDepths(QPainter& painter) const {
    const std::vector<Beat>& beats = save_->beats();
    const QFontMetrics metrics(theme::font(11));
    double labelled = 0;
    bool odd = false;
    for (auto from = beats.begin(); from != beats.end(); odd = !odd) {
        const auto until =
            std::find_if(from, beats.end(), [&](const Beat& beat) { return beat.depth != from->depth; });
        const QRectF band(QPointF(xOf(from->turn), plot().top()),
                          QPointF(until != beats.end() ? xOf(until->turn) : plot().right(), plot().bottom()));
        painter.fillRect(band, theme::mix(theme::panel, theme::raised, odd ? 1.0F : 0.5F));
        const QString number = grouped(from->depth);
        const Realm* const realm = realmAt(save_->game().pack(), save_->game().state().seed, from->depth);
        if (realm != nullptr)
            painter.fillRect(band, theme::mix(theme::panel, theme::colorOf(realm->color), 0.16F));
        const QString level = from->depth > 0 ? tr("depth %1").arg(number) : tr("town");
        const QString whole = realm != nullptr ? translatedName(realm->name) : level;
        const QString label = metrics.horizontalAdvance(whole) + 8 < band.width() ? whole : number;
        const int width = metrics.horizontalAdvance(label);
        if (const double left = band.center().x() - width / 2.0; left > labelled) {
            theme::drawLine(painter,
                            QRect(qRound(left), qRound(band.bottom()), width + 1, theme::scaled(labelHeight)),
                            label, theme::font(11), theme::muted);
            labelled = left + width + 6;
        }
        from = until;
    }
}

void Timeline::paintGaps(QPainter& painter) const {
    const std::optional<Verdict>& verdict = save_->verdict();
    if (!verdict)
        return;
    for (const Gap& gap : verdict->gaps) {
        const double left = xOf(gap.turn);
        painter.fillRect(
            QRectF(left, plot().top(), std::max(xOf(gap.untilTurn) - left, 2.0), plot().height()),
            QBrush(theme::mix(theme::panel, theme::red, 0.45F), Qt::BDiagPattern));
    }
    if (verdict->gaps.empty())
        return;
    painter.setPen(theme::blue);
    for (const Gap& gap : verdict->gaps) {
        for (const double x : {xOf(gap.fromTurn), xOf(gap.untilTurn)})
            painter.drawLine(QPointF(x, plot().top()), QPointF(x, plot().top() + 8));
    }
}

void Timeline::paintCurves(QPainter& painter) const {
    ThinnedLine most;
    ThinnedLine now;
    for (const Beat& beat : save_->beats()) {
        const double x = xOf(beat.turn);
        most.add({x, yOf(beat.maxHp)});
        now.add({x, yOf(beat.hp)});
    }
    painter.setPen(QPen(theme::muted.color(), 1, Qt::DashLine));
    painter.drawPolyline(most.take());
    // A wide pen is slow on one long line that crosses itself, and quick on its pieces.
    painter.setPen(QPen(theme::red.color(), 1.5, Qt::SolidLine, Qt::RoundCap));
    const QPolygonF line = now.take();
    for (qsizetype each = 1; each < line.size(); ++each) {
        if (line[each - 1] != line[each])
            painter.drawLine(line[each - 1], line[each]);
    }
}

void Timeline::paintMilestones(QPainter& painter) const {
    painter.setFont(theme::font(11));
    std::map<MilestoneKind, double> drawnAt;
    for (const Milestone& milestone : save_->milestones()) {
        const Sign* const sign = signOf(milestone.kind);
        const QPointF place = placeOf(milestone);
        if (sign == nullptr || place.x() - drawnAt[milestone.kind] < 2)
            continue;
        drawnAt[milestone.kind] = place.x();
        painter.setPen(sign->color);
        painter.drawText(QRectF(place - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, sign->glyph);
    }
    int tickedAt = 0;
    for (const int turn : ticks_) {
        if (const int x = qRound(xOf(turn)); std::exchange(tickedAt, x) != x)
            painter.fillRect(QRectF(x - 1, plot().bottom() - 9, 2, 9), theme::green);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (!save_->isOpen())
        return;
    if (chart_.size() != size() * devicePixelRatioF()) {
        chart_ = QPixmap(size() * devicePixelRatioF());
        chart_.setDevicePixelRatio(devicePixelRatioF());
        chart_.fill(theme::panel);
        QPainter painter(&chart_);
        paintDepths(painter);
        paintGaps(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintCurves(painter);
        paintMilestones(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, chart_);
    painter.setRenderHint(QPainter::Antialiasing);
    // A pinned moment's knob is hollow.
    const auto paintMoment = [&](const Game& game, const QColor& color, const QColor& inside) {
        const QPointF knob(qRound(xOf(game.state().turn)), knobRadius);
        painter.fillRect(QRectF(knob.x() - 1, knob.y(), 2, plot().bottom() - knob.y()), color);
        painter.setPen(QPen(color, 2));
        painter.setBrush(inside);
        painter.drawEllipse(knob, knobRadius - 1, knobRadius - 1);
    };
    if (const std::optional<PinnedMoment>& pinned = save_->pinned(); pinned && pinned->file == save_->path())
        paintMoment(pinned->game, theme::blue, theme::panel);
    const theme::Paint now = save_->editing() ? theme::muted : theme::accent;
    paintMoment(save_->game(), now, now);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        theme::drawFocus(painter, rect());
}

bool Timeline::event(QEvent* event) {
    const auto* const help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr || event->type() != QEvent::ToolTip || !save_->isOpen())
        return QWidget::event(event);
    const std::vector<Beat>& beats = save_->beats();
    const Milestone* const milestone = milestoneNear(help->pos());
    const auto near =
        std::ranges::lower_bound(beats.begin(), beats.end() - 1, turnAt(help->pos().x()), {}, &Beat::turn);
    const Beat& beat = milestone != nullptr ? milestone->beat : *near;
    QToolTip::showText(help->globalPos(), plainToolTip(readingOf(beat, milestone)), this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (!save_->isOpen() || event->button() != Qt::LeftButton)
        return;
    if (const Milestone* const milestone = milestoneNear(event->position()))
        save_->seek(milestone->beat.command);
    else
        mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (save_->isOpen() && event->buttons().testFlag(Qt::LeftButton))
        save_->seekTurn(turnAt(event->position().x()));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    wheelTravel_ += event->angleDelta().y() + event->angleDelta().x();
    const int steps = wheelTravel_ / QWheelEvent::DefaultDeltasPerStep;
    wheelTravel_ -= steps * QWheelEvent::DefaultDeltasPerStep;
    save_->seek(save_->command() - steps);
}

} // namespace yendor
