#include "editor/base/accessible.h"

#include <QAbstractScrollArea>
#include <QAccessibleWidget>
#include <QApplication>
#include <QComboBox>

namespace yendor {
namespace {

constexpr const char* keeperName = "spoken";

/// Keeps a widget's account of itself, as its child.
class SpokenKeeper : public QObject {
public:
    SpokenKeeper(QWidget* widget, Spoken given) : QObject(widget), spoken(std::move(given)) {
        setObjectName(keeperName);
    }

    Spoken spoken;
};

/// Null for a widget that has not been exposed, or is being destroyed.
const Spoken* spokenOf(const QObject* object) {
    const auto* const keeper =
        object != nullptr
            ? dynamic_cast<SpokenKeeper*>(object->findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly))
            : nullptr;
    return keeper != nullptr ? &keeper->spoken : nullptr;
}

int partsOf(const QAccessibleInterface& whole) {
    const Spoken* const spoken = whole.isValid() ? spokenOf(whole.object()) : nullptr;
    return spoken != nullptr && spoken->count ? spoken->count() : 0;
}

/// Whatever part has a certain place in its widget at the moment.
class PartFace : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    PartFace(QAccessibleInterface& whole, int index) : whole_(&whole), index_(index) {}

    bool isValid() const override { return index_ < partsOf(*whole_); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return whole_->window(); }
    QAccessibleInterface* parent() const override { return whole_; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? part().name : QString();
    }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    QAccessible::Role role() const override { return part().role; }
    QRect rect() const override {
        const QRect box = part().box;
        return box.isNull() ? whole_->rect() : box.translated(whole_->rect().topLeft());
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.invisible = whole_->state().invisible;
        state.offscreen = !rect().intersects(whole_->rect());
        state.selected = part().selected;
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override {
        return part().press ? QStringList{pressAction()} : QStringList();
    }
    void doAction(const QString& name) override {
        if (const std::function<void()> press = part().press; press && name == pressAction())
            press();
    }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

private:
    SpokenPart part() const { return isValid() ? spokenOf(whole_->object())->part(index_) : SpokenPart(); }

    QAccessibleInterface* whole_;
    int index_;
};

/// Its children are its parts, and then any widgets in it.
class WholeFace : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;
    Q_DISABLE_COPY_MOVE(WholeFace)
    ~WholeFace() override {
        for (const QAccessible::Id id : parts_)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return partsOf(*this) + widgetCount(); }
    QAccessibleInterface* child(int index) const override {
        const int parts = partsOf(*this);
        if (index < 0 || index >= parts + widgetCount())
            return nullptr;
        if (index >= parts)
            return QAccessibleWidget::child(index - parts);
        QAccessibleInterface* const self = QAccessible::queryAccessibleInterface(object());
        while (parts_.size() <= index)
            parts_ << QAccessible::registerAccessibleInterface(
                new PartFace(*self, static_cast<int>(parts_.size())));
        return QAccessible::accessibleInterface(parts_[index]);
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto found = std::ranges::find(parts_, child, &QAccessible::accessibleInterface);
        if (found != parts_.end())
            return static_cast<int>(found - parts_.begin());
        const int among = widgetCount() > 0 ? QAccessibleWidget::indexOfChild(child) : -1;
        return among < 0 ? -1 : partsOf(*this) + among;
    }
    QString text(QAccessible::Text which) const override {
        const Spoken* const spoken = spokenOf(object());
        if (which == QAccessible::Description && spoken != nullptr && spoken->description)
            return spoken->description();
        return QAccessibleWidget::text(which);
    }

private:
    /// A scroll area's viewport and bars say nothing.
    int widgetCount() const {
        return qobject_cast<QAbstractScrollArea*>(object()) != nullptr ? 0 : QAccessibleWidget::childCount();
    }

    mutable QList<QAccessible::Id> parts_;
};

QAccessibleInterface* faceOf(const QString& /*className*/, QObject* object) {
    const Spoken* const spoken = spokenOf(object);
    return spoken != nullptr ? new WholeFace(qobject_cast<QWidget*>(object), spoken->role) : nullptr;
}

} // namespace

void expose(QWidget* widget, Spoken spoken) {
    QAccessible::installFactory(faceOf);
    delete widget->findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly);
    // Giving a widget its name is enough for Qt to make and keep a plain interface for it.
    if (QAccessibleInterface* const plain = QAccessible::queryAccessibleInterface(widget))
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(plain));
    new SpokenKeeper(widget, std::move(spoken));
}

void expose(QWidget* widget, QAccessible::Role role, const std::function<std::vector<SpokenPart>()>& parts) {
    expose(widget, {.role = role,
                    .count = [parts] { return static_cast<int>(parts().size()); },
                    .part = [parts](int index) { return parts().at(static_cast<std::size_t>(index)); }});
}

void nameComboBoxesAloud(QObject* owner) {
    QObject::connect(qApp, &QApplication::focusChanged, owner, [](QWidget* /*old*/, QWidget* now) {
        if (auto* const box = qobject_cast<QComboBox*>(now);
            box != nullptr && box->accessibleDescription().isEmpty())
            box->setAccessibleDescription(box->accessibleName());
    });
}

} // namespace yendor
