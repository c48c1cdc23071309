#pragma once

#include <QDialog>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace vaward {

/// A table of things that can be brought back, with a look at the chosen one. "Restore" accepts the dialog.
class RestoreDialog : public QDialog
{
public:
    struct Wording
    {
        QString title;
        QString introduction;
        QString whenEmpty;
        QStringList columns;
    };

    RestoreDialog(const QString &objectName, const Wording &wording, QWidget *parent);

    /// `describe` gives the text that is shown for a row.
    void setRows(const QList<QStringList> &rows, std::function<QString(int)> describe);
    /// Negative where there is none.
    int chosenRow() const;
    /// At the left. One that `needsRow` is disabled while the table is empty.
    QPushButton *addButton(const QString &objectName, const QString &text, bool needsRow);

private:
    void showChosen();

    QTreeWidget *m_table;
    QPlainTextEdit *m_preview;
    QLabel *m_empty;
    QHBoxLayout *m_extraButtons;
    QList<QPushButton *> m_rowButtons;
    std::function<QString(int)> m_describe;
};

} // namespace vaward
