#pragma once

#include "forms/paper/output/Printing.h"
#include "forms/paper/pack/Pack.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace vaward {

class PackForm;
class Workspace;

namespace paper {
class PagesView;
}

/// The game pack of an army, scenario, game or rule set: its choices beside a live preview, for the printer
/// or a PDF.
class PrintDialog : public QDialog
{
public:
    PrintDialog(Workspace &workspace, const Document &document, QWidget *parent = nullptr);

private:
    QLayout *makeFoot();
    paper::PrintJob printJob() const;
    void refresh();
    void showChoice();
    void showNotice(const QString &text);
    /// Closes the dialog once the pages have gone.
    void finish(const Result<bool> &sent, const QString &news);

    Workspace &m_workspace;
    paper::Pack m_pack;
    /// Those of its pages that are to be printed.
    paper::Pages m_chosen;
    PackForm *m_form;
    paper::PagesView *m_view;
    QWidget *m_notice;
    QLabel *m_noticeText;
    QLabel *m_count;
    QLineEdit *m_numbers;
    QPushButton *m_save = nullptr;
    QPushButton *m_print = nullptr;
};

} // namespace vaward
