#pragma once

#include <QDialog>

class QListWidget;

namespace vaward {

class ManualBrowser;

/// The pages of docs/, which are built into the program.
class ManualDialog : public QDialog
{
public:
    explicit ManualDialog(QWidget *parent);

private:
    void follow(const QUrl &link);

    QListWidget *m_contents;
    ManualBrowser *m_browser;
};

/// Opens the manual beside the window, or brings it to the front.
void showManual(QWidget *window);

} // namespace vaward
