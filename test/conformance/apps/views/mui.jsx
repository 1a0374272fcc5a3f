import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import AddIcon from '@mui/icons-material/Add';
import KeyboardArrowDownIcon from '@mui/icons-material/KeyboardArrowDown';
import SearchIcon from '@mui/icons-material/Search';
import {
  Alert,
  Autocomplete,
  Box,
  Button,
  Chip,
  createTheme,
  CssBaseline,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  FormControl,
  FormControlLabel,
  FormLabel,
  List,
  ListItem,
  ListItemText,
  Menu,
  MenuItem,
  Radio,
  RadioGroup,
  Snackbar,
  Stack,
  Switch,
  Tab,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TablePagination,
  TableRow,
  TableSortLabel,
  Tabs,
  TextField,
  ThemeProvider,
  Typography,
} from '@mui/material';
import { arEG, enUS, zhCN } from '@mui/material/locale';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { zhCN as pickersZhCN } from '@mui/x-date-pickers/locales';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs from 'dayjs';
import 'dayjs/locale/ar';
import 'dayjs/locale/zh-cn';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { prefixer } from 'stylis';
import { actions, direction, getState, language, options, subscribe, t, toDay } from '../shared/screen.mjs';

// The date pickers have no Arabic locale pack.
const theme = createTheme({ direction }, ...{ en: [enUS], zh: [zhCN, pickersZhCN], ar: [arEG] }[language]);
const cache = createCache({ key: 'css', stylisPlugins: direction === 'rtl' ? [prefixer, rtlPlugin] : [prefixer] });
const tones = { open: 'primary', paid: 'success', shipped: 'default', overdue: 'error' };
const menuItems = (list) =>
  list.map(({ value, label }) => (
    <MenuItem key={value} value={value}>
      {label}
    </MenuItem>
  ));
const submit = (action) => (event) => {
  event.preventDefault();
  action();
};

function OrderList({ state }) {
  const [anchor, setAnchor] = useState(null);
  const { page, pageSize, status, order } = state.query;
  const run = (name) => {
    setAnchor(null);
    actions[name]();
  };
  return (
    <>
      <Stack component="form" direction="row" spacing={2} onSubmit={submit(actions.search)}>
        <TextField
          size="small"
          placeholder={t.keyword}
          value={state.keyword}
          onChange={(event) => actions.type(event.target.value)}
        />
        <Button type="submit" variant="outlined" startIcon={<SearchIcon />}>
          {t.search}
        </Button>
        <TextField
          select
          size="small"
          label={t.statusFilter}
          value={status}
          onChange={(event) => actions.filter(event.target.value)}
          sx={{ width: 180 }}
        >
          {menuItems(options.filter)}
        </TextField>
        <Button variant="contained" startIcon={<AddIcon />} onClick={actions.create}>
          {t.newOrder}
        </Button>
        <Button
          aria-haspopup="true"
          aria-expanded={anchor ? 'true' : undefined}
          endIcon={<KeyboardArrowDownIcon />}
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          {t.more}
        </Button>
      </Stack>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(null)}>
        {['refresh', 'archivePaid'].map((name) => (
          <MenuItem key={name} onClick={() => run(name)}>
            {t[name]}
          </MenuItem>
        ))}
      </Menu>
      <Table size="small" sx={{ mt: 2 }}>
        <TableHead>
          <TableRow>
            <TableCell>{t.number}</TableCell>
            <TableCell>{t.customer}</TableCell>
            <TableCell>{t.status}</TableCell>
            <TableCell sortDirection={order ?? false}>
              <TableSortLabel active={Boolean(order)} direction={order ?? 'asc'} onClick={actions.cycleSort}>
                {t.amount}
              </TableSortLabel>
            </TableCell>
            <TableCell>{t.dueDate}</TableCell>
            <TableCell>{t.actions}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {state.rows.map((row) => (
            <TableRow key={row.id}>
              <TableCell>{row.number}</TableCell>
              <TableCell>{row.customer}</TableCell>
              <TableCell>
                <Chip size="small" color={tones[row.status]} label={row.statusText} />
              </TableCell>
              <TableCell>{row.amountText}</TableCell>
              <TableCell>{row.dueDate}</TableCell>
              <TableCell>
                <Button size="small" onClick={() => actions.edit(row)}>
                  {t.edit}
                </Button>
                <Button size="small" color="error" onClick={() => actions.askDelete(row)}>
                  {t.delete}
                </Button>
              </TableCell>
            </TableRow>
          ))}
          {state.rows.length === 0 && (
            <TableRow>
              <TableCell colSpan={6}>{t.handWritten.empty}</TableCell>
            </TableRow>
          )}
        </TableBody>
      </Table>
      <TablePagination
        component="div"
        count={state.total}
        page={page - 1}
        rowsPerPage={pageSize}
        rowsPerPageOptions={options.pageSize}
        onPageChange={(_, index) => actions.goToPage(index + 1)}
        onRowsPerPageChange={(event) => actions.setPageSize(event.target.value)}
      />
    </>
  );
}

function OrderFields({ form, error }) {
  // The picker also holds half-typed dates, which the shared form cannot.
  const [due, setDue] = useState(form.dueDate && dayjs(form.dueDate));
  const changeDue = (date) => {
    setDue(date);
    actions.set('dueDate', toDay(date?.toDate()));
  };
  const bind = (name) => ({ value: form[name] ?? '', onChange: (event) => actions.set(name, event.target.value) });
  return (
    <Stack spacing={2} sx={{ pt: 1 }}>
      <TextField required label={t.customer} error={Boolean(error)} helperText={error} {...bind('customer')} />
      <TextField type="number" label={t.amount} {...bind('amount')} />
      <TextField select label={t.status} {...bind('status')}>
        {menuItems(options.status)}
      </TextField>
      <TextField select label={t.labels} slotProps={{ select: { multiple: true } }} {...bind('labels')}>
        {menuItems(options.labels)}
      </TextField>
      <Autocomplete
        options={options.owner}
        value={form.owner}
        onChange={(_, owner) => actions.set('owner', owner)}
        renderInput={(props) => <TextField {...props} label={t.owner} />}
      />
      <DatePicker label={t.dueDate} value={due} onChange={changeDue} />
      <FormControlLabel
        label={t.urgent}
        control={<Switch checked={form.urgent} onChange={(_, on) => actions.set('urgent', on)} />}
      />
      <FormControl>
        <FormLabel id="channel-label">{t.channel}</FormLabel>
        <RadioGroup row name="channel" aria-labelledby="channel-label" {...bind('channel')}>
          {options.channel.map((option) => (
            <FormControlLabel key={option.value} control={<Radio />} {...option} />
          ))}
        </RadioGroup>
      </FormControl>
    </Stack>
  );
}

function Orders() {
  const state = useSyncExternalStore(subscribe, getState);
  const [toast, setToast] = useState({ open: false });
  useEffect(() => actions.start((kind, text) => setToast({ open: true, kind, text, key: performance.now() })), []);
  return (
    <Box component="main" sx={{ p: 3 }}>
      <Typography variant="h4" component="h1">
        {t.orders}
      </Typography>
      <Tabs value={state.tab} onChange={(_, tab) => actions.showTab(tab)}>
        <Tab value="orders" label={t.orders} />
        <Tab value="summary" label={t.summary} />
      </Tabs>
      <Box role="tabpanel" hidden={state.tab !== 'orders'} sx={{ pt: 2 }}>
        <OrderList state={state} />
      </Box>
      <Box role="tabpanel" hidden={state.tab !== 'summary'}>
        {state.summary && (
          <List>
            {['count', 'total'].map((key) => (
              <ListItem key={key}>
                <ListItemText primary={t[key]} secondary={state.summary[key]} />
              </ListItem>
            ))}
          </List>
        )}
      </Box>
      <Dialog open={state.open} onClose={actions.close} fullWidth>
        <DialogTitle>{state.title}</DialogTitle>
        <DialogContent>
          <form id="order" noValidate onSubmit={submit(actions.save)}>
            <OrderFields key={state.record.id} form={state.form} error={state.error} />
          </form>
        </DialogContent>
        <DialogActions>
          <Button onClick={actions.close}>{t.cancel}</Button>
          <Button type="submit" form="order">
            {t.save}
          </Button>
        </DialogActions>
      </Dialog>
      <Dialog open={state.confirming} onClose={actions.cancelDelete}>
        <DialogTitle>{t.deleteOrder}</DialogTitle>
        <DialogContent>
          <DialogContentText>{state.question}</DialogContentText>
        </DialogContent>
        <DialogActions>
          <Button onClick={actions.cancelDelete}>{t.cancel}</Button>
          <Button color="error" onClick={actions.confirmDelete}>
            {t.delete}
          </Button>
        </DialogActions>
      </Dialog>
      <Snackbar
        key={toast.key}
        open={toast.open}
        autoHideDuration={3000}
        onClose={(_, reason) => reason !== 'clickaway' && setToast({ ...toast, open: false })}
      >
        <Alert severity={toast.kind}>{toast.text}</Alert>
      </Snackbar>
    </Box>
  );
}

createRoot(document.getElementById('app')).render(
  <CacheProvider value={cache}>
    <ThemeProvider theme={theme}>
      <LocalizationProvider dateAdapter={AdapterDayjs} adapterLocale={{ en: 'en', zh: 'zh-cn', ar: 'ar' }[language]}>
        <CssBaseline />
        <Orders />
      </LocalizationProvider>
    </ThemeProvider>
  </CacheProvider>,
);
