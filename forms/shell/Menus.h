#pragma once

#include <QMenuBar>

#include <functional>

namespace vaward {

class MainWindow;

/// An action that `menu` owns. `run` is queued, so it may replace the menu.
QAction *addCommand(QMenu &menu, const QString &objectName, const QString &text,
                    const std::function<void()> &run, const QList<QKeySequence> &keys = {});

/// The window's menu bar.
class Menus : public QMenuBar
{
public:
    explicit Menus(MainWindow &window);

    /// Takes in the actions of the page that the window now shows.
    void followPage();

private:
    void fillFileMenu(QMenu &menu);
    void fillEditMenu();
    void fillDocumentMenu();
    void fillHelpMenu(QMenu &menu);

    MainWindow &m_window;
    QMenu *m_edit;
    QMenu *m_document;
    QList<QAction *> m_needingPage;
};

} // namespace vaward
