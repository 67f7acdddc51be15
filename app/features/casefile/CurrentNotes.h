#pragma once

#include "app/Shell.h"
#include "views/notes/Notebook.h"

namespace gs {

/// The pins and notes of the case in the window. GUI thread only: copy them for a worker.
inline const CaseNotes& currentNotes(Shell& shell)
{
    return Notebook::of(shell.workspace()).notes();
}

} // namespace gs
