#include "tests/support/Gui.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QStyle>
#include <QTimer>

#include <stdexcept>

namespace vaward::gui {
namespace {

void requireUsable(const QWidget *widget)
{
    if (!widget->isVisibleTo(widget->window()))
        fail(widget->objectName() + " is hidden");
    if (!widget->isEnabled())
        fail(widget->objectName() + " is disabled");
}

QModelIndexList cellsUnder(const QAbstractItemModel &model, const QModelIndex &parent)
{
    QModelIndexList cells;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; model.hasIndex(row, column, parent); ++column)
            cells.append(model.index(row, column, parent));
        if (model.hasChildren(model.index(row, 0, parent)))
            cells += cellsUnder(model, model.index(row, 0, parent));
    }
    return cells;
}

QString ownText(const QWidget &widget)
{
    for (const char *property : {"plainText", "currentText", "text"}) {
        if (const QVariant text = widget.property(property); text.isValid())
            return text.toString();
    }
    return {};
}

/// Whether it is an inner part of a control, which a screen reader does not meet on its own.
bool isPartOfControl(const QWidget *widget)
{
    for (const QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        if (qobject_cast<const QComboBox *>(outer) || qobject_cast<const QAbstractSpinBox *>(outer)
            || qobject_cast<const QLineEdit *>(outer))
            return true;
    }
    return widget->objectName().startsWith("qt_") || widget->inherits("QTableCornerButton")
           || qobject_cast<const QHeaderView *>(widget);
}

} // namespace

QObject *findObject(const QObject &root, const QString &name)
{
    const QList<QObject *> found = root.findChildren<QObject *>(name);
    for (QObject *object : found) {
        const auto *widget = qobject_cast<QWidget *>(object);
        if (widget && widget->isVisibleTo(widget->window()))
            return object;
    }
    return found.value(0);
}

void fail(const QString &why)
{
    QTest::qFail(qPrintable(why), __FILE__, __LINE__);
    throw std::runtime_error(why.toStdString());
}

void show(QWidget &window)
{
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        fail("The window did not become active");
}

void settle()
{
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

bool isShown(const QWidget &root, const QString &name)
{
    const auto *widget = qobject_cast<QWidget *>(findObject(root, name));
    return widget && widget->isVisibleTo(widget->window());
}

void click(QWidget *widget)
{
    requireUsable(widget);
    const bool hasIndicator = widget->inherits("QCheckBox") || widget->inherits("QRadioButton");
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      hasIndicator ? QPoint(6, widget->height() / 2) : widget->rect().center());
    settle();
}

void click(const QWidget &root, const QString &name)
{
    click(find(root, name));
}

void clickItem(QMenu &menu, QAction *item)
{
    const QPoint middle = menu.actionGeometry(item).center();
    // Qt 6.8's menus ignore a click until the pointer has moved several times.
    for (int away = 8; away >= 0; --away) {
        const QPoint place = middle + QPoint(away, 0);
        QMouseEvent move(QEvent::MouseMove, place, menu.mapToGlobal(place), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, middle);
    settle();
}

void clickRow(const QWidget &root, const QString &viewName, const QString &text)
{
    auto *view = find<QAbstractItemView>(root, viewName);
    requireUsable(view);
    for (const QModelIndex &cell : cellsUnder(*view->model(), view->rootIndex())) {
        if (cell.data().toString().contains(text)) {
            view->scrollTo(cell);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell).center());
            settle();
            return;
        }
    }
    fail(viewName + " has no row with " + text);
}

void type(QWidget *widget, const QString &text)
{
    requireUsable(widget);
    const QPointer<QWidget> alive(widget);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(widget, Qt::Key_Delete);
    for (const char32_t code : text.toUcs4()) {
        if (!alive)
            fail("The control was deleted while typing " + text);
        const QString character = QString::fromUcs4(&code, 1);
        const auto key = code < 128 ? Qt::Key(character.toUpper()[0].unicode()) : Qt::Key_unknown;
        if (code == '\n')
            QTest::keyClick(widget, Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, widget, key, character, Qt::NoModifier);
    }
    settle();
}

void type(const QWidget &root, const QString &name, const QString &text)
{
    type(find(root, name), text);
}

void choose(const QWidget &root, const QString &comboName, const QString &text)
{
    auto *combo = find<QComboBox>(root, comboName);
    requireUsable(combo);
    int index = combo->findText(text);
    if (index < 0)
        index = combo->findText(text, Qt::MatchContains);
    if (index < 0)
        fail(comboName + " does not offer " + text);
    combo->setCurrentIndex(index);
    emit combo->activated(index);
    settle();
}

void press(QWidget &widget, const QString &keys)
{
    QWidget *focused = widget.window()->focusWidget();
    QTest::keySequence(focused ? focused : widget.window(), QKeySequence(keys));
    settle();
}

void trigger(const QObject &root, const QString &actionName)
{
    auto *action = root.findChild<QAction *>(actionName);
    if (!action || !action->isEnabled())
        fail("No enabled action is named " + actionName);
    action->trigger();
    settle();
}

QString textOf(const QWidget &root, const QString &name)
{
    return ownText(*find(root, name));
}

QString visibleText(const QWidget &root)
{
    QStringList lines;
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        if (!widget->isVisibleTo(&root))
            continue;
        lines.append(ownText(*widget));
        const auto *view = qobject_cast<const QAbstractItemView *>(widget);
        if (view && view->model() && !qobject_cast<const QHeaderView *>(view)) {
            for (const QModelIndex &cell : cellsUnder(*view->model(), view->rootIndex()))
                lines.append(cell.data().toString());
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QStringList unnamedControls(const QWidget &root)
{
    QStringList unnamed;
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        const bool isButton = qobject_cast<const QAbstractButton *>(widget);
        if (!isButton && !(widget->focusPolicy() & Qt::TabFocus))
            continue;
        const bool saysItsText = isButton || qobject_cast<const QLabel *>(widget);
        const bool spoken =
            !widget->accessibleName().isEmpty() || (saysItsText && !ownText(*widget).isEmpty());
        if (!spoken && !widget->focusProxy() && !isPartOfControl(widget))
            unnamed.append(QString("%1 “%2” in “%3”")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parentWidget()->objectName()));
    }
    return unnamed;
}

void whenDialogOpens(const std::function<void(QDialog &)> &answer)
{
    auto *watch = new QTimer(qApp);
    const QWidget *openBefore = QApplication::activeModalWidget();
    QObject::connect(watch, &QTimer::timeout, watch, [=] {
        const QPointer<QDialog> dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        // Whether a dialog of progress comes first depends on the machine.
        if (!dialog || dialog == openBefore || dialog->objectName() == u"progress")
            return;
        watch->stop();
        try {
            answer(*dialog);
        } catch (const std::runtime_error &error) {
            qWarning("The dialog was not answered: %s", error.what());
        }
        if (dialog && dialog->isVisible())
            dialog->reject();
        watch->deleteLater();
    });
    watch->start(0);
}

} // namespace vaward::gui
