# Written by `parity plan`. Each entry under `checks` and `sourceOnly` is one check of the denominator.
schemaVersion: 1
id: customers
title: Customers
units:
  - id: customers
    title: Customers
    reference:
      route: /customers
      path: /customers
      source: src/router.js:26
    candidate:
      route: /customers
      path: /customers
      source: src/AppRoutes.tsx:24
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:actions: button "Actions" in each row
        button:credit-limit: button "Credit limit"
        button:location: button "Location"
        button:name: button "Name"
        button:new-customer: button "New customer"
        button:next: button "Next"
        button:previous: button "Previous"
        button:search: button "Search"
        combobox:status: combobox "Status"
        link:export-csv: link "Export CSV"
        link:name: link "Name" in each row
        searchbox:search-customers: field "Search customers"
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:email: column "Email"
        column:location: column "Location"
        column:stage: column "Stage"
        column:credit-limit: column "Credit limit"
      layout:
        page: the page as a whole
        button:actions: button "Actions" in each row
        button:credit-limit: button "Credit limit"
        button:location: button "Location"
        button:name: button "Name"
        button:new-customer: button "New customer"
        button:next: button "Next"
        button:previous: button "Previous"
        button:search: button "Search"
        combobox:status: combobox "Status"
        link:export-csv: link "Export CSV"
        link:name: link "Name" in each row
        searchbox:search-customers: field "Search customers"
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/customers: GET /api/customers
    sourceOnly:
      gates:
        button-actions: button Actions (customer:archive, customer:edit, customer:view)
        button-edit: button Edit (customer:edit, customer:view)
        button-new-customer: button New customer (customer:create, customer:view)
        button-restore: button Restore (customer:archive, customer:view)
        link-export-csv: link Export CSV (customer:export, customer:view, exports)
        route-customers: route /customers (customer:view)
      behaviour:
        button:archive: button "Archive"
        button:cancel: button "Cancel"
        button:edit: button "Edit"
        button:restore: button "Restore"
        button:save: button "Save"
        button:try-again: button "Try again"
        field:credit-limit: field "Credit limit"
        field:email: field "Email"
        field:location: field "Location"
        field:name: field "Name"
        field:phone: field "Phone"
        field:stage: field "Stage"
        get:/api/customers/export: GET /api/customers/export
        post:/api/customers: POST /api/customers
        post:/api/customers/:id/archive: POST /api/customers/:id/archive
        post:/api/customers/:id/restore: POST /api/customers/:id/restore
        put:/api/customers/:id: PUT /api/customers/:id
      validation:
        creditlimit:max: "creditLimit: max 50000"
        creditlimit:min: "creditLimit: min 0"
        creditlimit:number: "creditLimit: number"
        creditlimit:required: "creditLimit: required"
        email:email: "email: email"
        email:maxlength: "email: maxLength 80"
        email:required: "email: required"
        locationid:required: "locationId: required"
        name:maxlength: "name: maxLength 60"
        name:minlength: "name: minLength 2"
        name:required: "name: required"
        phone:pattern: "phone: pattern ^[0-9 +\\-]{7,20}$"
    declared:
      - kind: link
        label: /customers/:id
        reference: src/views/customers/CustomerList.vue:76
        candidate: src/features/crm/DirectoryTable.tsx:52
        subject: link:name
      - kind: button
        label: Actions
        reference: src/components/DropdownMenu.vue:32
        candidate: src/features/crm/DirectoryTable.tsx:46
        subject: button:actions
      - kind: column
        label: Actions
        reference: src/views/customers/CustomerList.vue:71
        candidate: src/features/crm/DirectoryTable.tsx:46
        subject: column:actions
      - kind: button
        label: Archive
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
      - kind: field
        label: Credit limit
        reference: src/views/customers/CustomerForm.vue:43
        candidate: src/features/crm/CustomerSheet.tsx:46
      - kind: column
        label: Credit limit
        reference: src/views/customers/CustomerList.vue:70
        candidate: src/features/crm/DirectoryTable.tsx:26
        subject: column:credit-limit
      - kind: button
        label: Edit
        reference: src/views/customers/CustomerList.vue:83
        candidate: src/features/crm/DirectoryTable.tsx:60
      - kind: field
        label: Email
        reference: src/views/customers/CustomerForm.vue:33
        candidate: src/features/crm/CustomerSheet.tsx:29
      - kind: column
        label: Email
        reference: src/views/customers/CustomerList.vue:67
        candidate: src/features/crm/DirectoryTable.tsx:42
        subject: column:email
      - kind: link
        label: Export CSV
        reference: src/views/customers/CustomerList.vue:46
        candidate: src/features/crm/DirectoryPage.tsx:40
        subject: link:export-csv
      - kind: field
        label: Location
        reference: src/views/customers/CustomerForm.vue:39
        candidate: src/features/crm/CustomerSheet.tsx:40
      - kind: column
        label: Location
        reference: src/views/customers/CustomerList.vue:68
        candidate: src/features/crm/DirectoryTable.tsx:26
        subject: column:location
      - kind: field
        label: Name
        reference: src/views/customers/CustomerForm.vue:32
        candidate: src/features/crm/CustomerSheet.tsx:28
      - kind: column
        label: Name
        reference: src/views/customers/CustomerList.vue:66
        candidate: src/features/crm/DirectoryTable.tsx:26
        subject: column:name
      - kind: button
        label: New customer
        reference: src/views/customers/CustomerList.vue:49
        candidate: src/features/crm/DirectoryPage.tsx:43
        subject: button:new-customer
      - kind: button
        label: Next
        reference: src/views/customers/CustomerList.vue:96
        subject: button:next
      - kind: field
        label: Phone
        reference: src/views/customers/CustomerForm.vue:34
        candidate: src/features/crm/CustomerSheet.tsx:31
      - kind: button
        label: Previous
        reference: src/views/customers/CustomerList.vue:95
        subject: button:previous
      - kind: button
        label: Restore
        reference: src/components/FormDialog.vue:32
        candidate: src/features/crm/DirectoryTable.tsx:62
      - kind: button
        label: Restore
        reference: src/views/customers/CustomerList.vue:84
        candidate: src/features/crm/DirectoryTable.tsx:62
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Search
        reference: src/views/customers/CustomerList.vue:55
        candidate: src/ui/SearchBox.tsx:16
        subject: button:search
      - kind: field
        label: Search customers
        reference: src/views/customers/CustomerList.vue:54
        candidate: src/ui/SearchBox.tsx:14
        subject: searchbox:search-customers
      - kind: field
        label: Stage
        reference: src/views/customers/CustomerForm.vue:35
        candidate: src/features/crm/CustomerSheet.tsx:34
      - kind: column
        label: Stage
        reference: src/views/customers/CustomerList.vue:69
        candidate: src/features/crm/CustomerSheet.tsx:35
        subject: column:stage
      - kind: field
        label: Status
        reference: src/views/customers/CustomerList.vue:57
        candidate: src/features/crm/DirectoryPage.tsx:48
        subject: combobox:status
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
  - id: customers-dashboard
    title: Dashboard
    reference:
      route: /customers/dashboard
      path: /customers/dashboard
      source: src/router.js:25
    candidate:
      route: /customers/dashboard
      path: /customers/dashboard
      source: src/AppRoutes.tsx:23
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:new-customer: button "New customer"
        button:refresh: button "Refresh"
        button:review-prospects: button "Review prospects"
        link:name: link "Name" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        detail:customers: detail "Customers"
        detail:prospects: detail "Prospects"
        detail:archived: detail "Archived"
        detail:credit-extended: detail "Credit extended"
        column:name: column "Name"
        column:stage: column "Stage"
        column:since: column "Since"
      layout:
        page: the page as a whole
        button:new-customer: button "New customer"
        button:refresh: button "Refresh"
        button:review-prospects: button "Review prospects"
        link:name: link "Name" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/dashboard: GET /api/dashboard
    sourceOnly:
      gates:
        button-new-customer: button New customer (customer:create, customer:view)
        route-customers-dashboard: route /customers/dashboard (customer:view)
      behaviour:
        button:cancel: button "Cancel"
        button:save: button "Save"
        button:try-again: button "Try again"
        field:credit-limit: field "Credit limit"
        field:email: field "Email"
        field:location: field "Location"
        field:name: field "Name"
        field:phone: field "Phone"
        field:stage: field "Stage"
        post:/api/customers: POST /api/customers
      validation:
        creditlimit:max: "creditLimit: max 50000"
        creditlimit:min: "creditLimit: min 0"
        creditlimit:number: "creditLimit: number"
        creditlimit:required: "creditLimit: required"
        email:email: "email: email"
        email:maxlength: "email: maxLength 80"
        email:required: "email: required"
        locationid:required: "locationId: required"
        name:maxlength: "name: maxLength 60"
        name:minlength: "name: minLength 2"
        name:required: "name: required"
        phone:pattern: "phone: pattern ^[0-9 +\\-]{7,20}$"
    declared:
      - kind: link
        label: /customers/:id
        reference: src/views/customers/CustomerDashboard.vue:37
        candidate: src/features/crm/HomePage.tsx:22
        subject: link:name
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
      - kind: field
        label: Credit limit
        reference: src/views/customers/CustomerForm.vue:43
        candidate: src/features/crm/CustomerSheet.tsx:46
      - kind: field
        label: Email
        reference: src/views/customers/CustomerForm.vue:33
        candidate: src/features/crm/CustomerSheet.tsx:29
      - kind: field
        label: Location
        reference: src/views/customers/CustomerForm.vue:39
        candidate: src/features/crm/CustomerSheet.tsx:40
      - kind: column
        label: Name
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:name
      - kind: field
        label: Name
        reference: src/views/customers/CustomerForm.vue:32
        candidate: src/features/crm/CustomerSheet.tsx:28
      - kind: button
        label: New customer
        reference: src/views/customers/CustomerDashboard.vue:19
        candidate: src/features/crm/HomePage.tsx:45
        subject: button:new-customer
      - kind: field
        label: Phone
        reference: src/views/customers/CustomerForm.vue:34
        candidate: src/features/crm/CustomerSheet.tsx:31
      - kind: button
        label: Refresh
        reference: src/views/customers/CustomerDashboard.vue:18
        candidate: src/features/crm/HomePage.tsx:43
        subject: button:refresh
      - kind: button
        label: Review prospects
        reference: src/views/customers/CustomerDashboard.vue:50
        candidate: src/features/crm/HomePage.tsx:64
        subject: button:review-prospects
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: column
        label: Since
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:since
      - kind: column
        label: Stage
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:stage
      - kind: field
        label: Stage
        reference: src/views/customers/CustomerForm.vue:35
        candidate: src/features/crm/CustomerSheet.tsx:34
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
containers:
  - id: customers-id
    title: Record
    units:
      - id: customers-id
        title: Record
        reference:
          route: /customers/:id
          path: /customers/18
          source: src/router.js:32
        candidate:
          route: /customers/:id
          path: /customers/18
          source: src/AppRoutes.tsx:26
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:archive-customer: button "Archive customer"
            button:back-to-customers: button "Back to customers"
            button:edit-customer: button "Edit customer"
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
          completeness:
            route: the screen exists
            controls: no control is lost
            detail:email: detail "Email"
            detail:phone: detail "Phone"
            detail:location: detail "Location"
            detail:credit-limit: detail "Credit limit"
            detail:customer-since: detail "Customer since"
          layout:
            page: the page as a whole
            button:archive-customer: button "Archive customer"
            button:back-to-customers: button "Back to customers"
            button:edit-customer: button "Edit customer"
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
        sourceOnly:
          gates:
            button-edit-customer: button Edit customer (customer:edit, customer:view)
            button-restore-customer: button Restore customer (customer:archive, customer:view)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            route-customers-id: route /customers/:id (customer:view)
          behaviour:
            button:archive: button "Archive"
            button:cancel: button "Cancel"
            button:restore: button "Restore"
            button:restore-customer: button "Restore customer"
            button:save: button "Save"
            button:try-again: button "Try again"
            field:credit-limit: field "Credit limit"
            field:email: field "Email"
            field:location: field "Location"
            field:name: field "Name"
            field:phone: field "Phone"
            field:stage: field "Stage"
            post:/api/customers: POST /api/customers
            post:/api/customers/:id/archive: POST /api/customers/:id/archive
            post:/api/customers/:id/restore: POST /api/customers/:id/restore
            put:/api/customers/:id: PUT /api/customers/:id
          validation:
            creditlimit:max: "creditLimit: max 50000"
            creditlimit:min: "creditLimit: min 0"
            creditlimit:number: "creditLimit: number"
            creditlimit:required: "creditLimit: required"
            email:email: "email: email"
            email:maxlength: "email: maxLength 80"
            email:required: "email: required"
            locationid:required: "locationId: required"
            name:maxlength: "name: maxLength 60"
            name:minlength: "name: minLength 2"
            name:required: "name: required"
            phone:pattern: "phone: pattern ^[0-9 +\\-]{7,20}$"
        declared:
          - kind: button
            label: Archive
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
          - kind: field
            label: Credit limit
            reference: src/views/customers/CustomerForm.vue:43
            candidate: src/features/crm/CustomerSheet.tsx:46
          - kind: button
            label: Edit customer
            reference: src/views/customers/CustomerOverview.vue:18
            candidate: src/features/crm/ProfileTab.tsx:19
            subject: button:edit-customer
          - kind: field
            label: Email
            reference: src/views/customers/CustomerForm.vue:33
            candidate: src/features/crm/CustomerSheet.tsx:29
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: field
            label: Location
            reference: src/views/customers/CustomerForm.vue:39
            candidate: src/features/crm/CustomerSheet.tsx:40
          - kind: field
            label: Name
            reference: src/views/customers/CustomerForm.vue:32
            candidate: src/features/crm/CustomerSheet.tsx:28
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: field
            label: Phone
            reference: src/views/customers/CustomerForm.vue:34
            candidate: src/features/crm/CustomerSheet.tsx:31
          - kind: button
            label: Restore
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
          - kind: button
            label: Restore customer
            reference: src/views/customers/CustomerOverview.vue:19
            candidate: src/features/crm/ProfileTab.tsx:21
          - kind: button
            label: Save
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
          - kind: field
            label: Stage
            reference: src/views/customers/CustomerForm.vue:35
            candidate: src/features/crm/CustomerSheet.tsx:34
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
      - id: customers-id-files
        title: Files
        reference:
          route: /customers/:id/files
          path: /customers/18/files
          source: src/router.js:33
        candidate:
          route: /customers/:id/files
          path: /customers/18/files
          source: src/AppRoutes.tsx:27
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            button:upload-file: button "Upload file"
            link:files: link "Files"
            link:name: link "Name" in each row
            link:notes: link "Notes"
            link:overview: link "Overview"
          completeness:
            route: the screen exists
            controls: no control is lost
            column:name: column "Name"
            column:size: column "Size"
            column:added: column "Added"
          layout:
            page: the page as a whole
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            button:upload-file: button "Upload file"
            link:files: link "Files"
            link:name: link "Name" in each row
            link:notes: link "Notes"
            link:overview: link "Overview"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
            get:/api/customers/:id/files: GET /api/customers/:id/files
        sourceOnly:
          gates:
            button-delete: button Delete (customer:view, file:delete, file:view, files)
            button-upload-file: button Upload file (customer:view, file:upload, file:view, files)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            route-customers-id-files: route /customers/:id/files (customer:view, file:view, files)
          behaviour:
            button:cancel: button "Cancel"
            button:try-again: button "Try again"
            button:upload: button "Upload"
            delete:/api/customers/:id/files/:id: DELETE /api/customers/:id/files/:id
            field:file: field "File"
            get:/api/customers/:id/files/:id: GET /api/customers/:id/files/:id
            post:/api/customers/:id/files: POST /api/customers/:id/files
          validation:
            file:required: "file: required"
        declared:
          - kind: link
            label: /api/customers/:id/files/:id
            reference: src/views/customers/CustomerFiles.vue:47
            candidate: src/features/crm/DocumentsTab.tsx:50
            subject: link:name
          - kind: column
            label: Actions
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:actions
          - kind: column
            label: Added
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:added
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
          - kind: button
            label: Delete
            reference: src/components/FormDialog.vue:32
            candidate: src/features/crm/DocumentsTab.tsx:56
            subject: button:delete
          - kind: button
            label: Delete
            reference: src/views/customers/CustomerFiles.vue:53
            candidate: src/features/crm/DocumentsTab.tsx:56
            subject: button:delete
          - kind: field
            label: File
            reference: src/views/customers/CustomerFiles.vue:62
            candidate: src/features/crm/DocumentsTab.tsx:67
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: column
            label: Name
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:name
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: column
            label: Size
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:size
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
          - kind: button
            label: Upload
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
          - kind: button
            label: Upload file
            reference: src/views/customers/CustomerFiles.vue:37
            candidate: src/features/crm/DocumentsTab.tsx:38
            subject: button:upload-file
      - id: customers-id-notes
        title: Notes
        reference:
          route: /customers/:id/notes
          path: /customers/18/notes
          source: src/router.js:34
        candidate:
          route: /customers/:id/notes
          path: /customers/18/notes
          source: src/AppRoutes.tsx:28
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:add-note: button "Add note"
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            textbox:new-note: field "New note"
          completeness:
            route: the screen exists
            controls: no control is lost
          layout:
            page: the page as a whole
            button:add-note: button "Add note"
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            textbox:new-note: field "New note"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
            get:/api/customers/:id/notes: GET /api/customers/:id/notes
        sourceOnly:
          gates:
            button-add-note: button Add note (customer:view, note:create, note:view, notes)
            button-delete: button Delete (customer:view, note:delete, note:view, notes)
            field-new-note: field New note (customer:view, note:create, note:view, notes)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            route-customers-id-notes: route /customers/:id/notes (customer:view, note:view, notes)
          behaviour:
            button:cancel: button "Cancel"
            button:try-again: button "Try again"
            delete:/api/customers/:id/notes/:id: DELETE /api/customers/:id/notes/:id
            post:/api/customers/:id/notes: POST /api/customers/:id/notes
          validation:
            text:maxlength: "text: maxLength 500"
            text:minlength: "text: minLength 3"
            text:required: "text: required"
        declared:
          - kind: button
            label: Add note
            reference: src/views/customers/CustomerNotes.vue:39
            candidate: src/features/crm/NotesTab.tsx:40
            subject: button:add-note
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
          - kind: button
            label: Delete
            reference: src/components/FormDialog.vue:32
            candidate: src/features/crm/NotesTab.tsx:49
            subject: button:delete
          - kind: button
            label: Delete
            reference: src/views/customers/CustomerNotes.vue:49
            candidate: src/features/crm/NotesTab.tsx:49
            subject: button:delete
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: field
            label: New note
            reference: src/views/customers/CustomerNotes.vue:37
            candidate: src/features/crm/NotesTab.tsx:39
            subject: textbox:new-note
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
leftOut: {}
