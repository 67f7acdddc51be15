gs_add_folders()
