import { describe, expect, test } from 'vitest';
import { compare, controlsOf, endpointsOf, outline, reactApp, read, routesOf, rulesOf, type Files } from './apps';

// One small shop in each framework: a list for everyone, and a form for those who may add orders.
const DJANGO: Files = {
  'shop/urls.py': `from django.urls import path
from . import views
urlpatterns = [path('orders/', views.orders, name='orders'), path('orders/new/', views.Create.as_view(), name='new')]`,
  'shop/forms.py': `from django import forms
class OrderForm(forms.Form):
    title = forms.CharField(max_length=40)
    contact = forms.CharField(required=False, widget=forms.EmailInput())`,
  'shop/views.py': `from django.shortcuts import render
from django.views.generic import FormView
from django.contrib.auth.mixins import PermissionRequiredMixin
from .forms import OrderForm
def orders(request):
    return render(request, 'list.html')
class Create(PermissionRequiredMixin, FormView):
    permission_required = 'shop.add'
    form_class = OrderForm
    template_name = 'form.html'`,
  'shop/templates/base.html': '<body>{% block content %}{% endblock %}</body>',
  'shop/templates/list.html': `{% extends "base.html" %}{% block content %}<button>Print</button>
{% if perms.shop.add %}<a href="{% url 'new' %}">New order</a>{% endif %}<script>$.post('/api/seen');</script>{% endblock %}`,
  'shop/templates/form.html':
    '{% extends "base.html" %}{% block content %}<form method="post">{{ form.as_p }}<button>Save</button></form>{% endblock %}',
};
const FLASK: Files = {
  'app.py': `from flask import Flask, render_template
from flask_security import permissions_required
from flask_wtf import FlaskForm
from wtforms import StringField, validators
app = Flask(__name__)
class OrderForm(FlaskForm):
    title = StringField('Title', [validators.DataRequired(), validators.Length(max=40)])
    contact = StringField('Contact', [validators.Email()])
@app.route('/orders')
def orders():
    return render_template('list.html')
@app.route('/orders/new', methods=['GET', 'POST'])
@permissions_required('shop.add')
def new():
    return render_template('change_email.html', form=OrderForm())`,
  'templates/list.html': `<button>Print</button>{% if current_user.can('shop.add') %}<a href="{{ url_for('new') }}">New order</a>{% endif %}`,
  'templates/change_email.html':
    '<form method="post">{% for field in form %}{{ field.label }}{{ field() }}{% endfor %}<button>Save</button></form>',
};
const SPRING: Files = {
  'src/main/java/shop/Order.java': `package shop;
public class Order { @NotBlank @Size(max = 40) private String title; @Email private String contact; }`,
  'src/main/java/shop/Orders.java': `package shop;
@Controller @RequestMapping("/orders")
public class Orders {
  @GetMapping public String list() { return "list"; }
  @PreAuthorize("hasAuthority('shop.add')") @GetMapping("/new") public String form() { return "form"; }
  @PostMapping("/new") public String save(@Valid Order order) { return "redirect:/orders"; }
}`,
  'src/main/resources/templates/list.html': `<form method="get" th:object="\${order}"><button>Print</button></form>
<a sec:authorize="hasAuthority('shop.add')" th:href="@{/orders/new}">New order</a>`,
  'src/main/resources/templates/form.html': `<form method="post" th:object="\${order}">
<label>Title <input th:field="*{title}"></label><label>Contact <input th:field="*{contact}"></label><button>Save</button></form>`,
};
const RAILS: Files = {
  'config/routes.rb': 'Rails.application.routes.draw do\n  resources :orders, only: [:index, :new, :create]\nend',
  'app/models/order.rb': `class Order < ApplicationRecord
  validates :title, presence: true, length: { maximum: 40 }
  validates :contact, format: { with: URI::MailTo::EMAIL_REGEXP }
end`,
  'app/controllers/orders_controller.rb': `class OrdersController < ActionController::Base
  before_action :allowed, only: [:new, :create]
  def index; end
  def new; @order = Order.new; end
  def allowed
    redirect_to orders_path unless current_user.can?('shop.add')
  end
end`,
  'app/views/orders/index.html.erb': `<button>Print</button><% if current_user.can?('shop.add') %><%= link_to "New order", new_order_path %><% end %>`,
  'app/views/orders/new.html.erb': `<%= form_with model: @order do |f| %><%= f.label :title %><%= f.text_field :title %>
<%= f.label :contact %><%= f.text_field :contact %><%= f.submit "Save" %><% end %>`,
};
const edited = (files: Files, from: string | RegExp, to: string): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replace(from, to)]));
const withoutKind = (lines: string[]) => lines.map((line) => line.replace('role ', '')).sort();

describe.each(Object.entries({ django: DJANGO, flask: FLASK, spring: SPRING, rails: RAILS }))('%s', (name, files) => {
  test('has its pages, controls, gates and rules read', async () => {
    const app = await read(files);
    expect(app.frameworks).toEqual([name]);
    expect(withoutKind(routesOf(app))).toEqual(['/orders', '/orders/new: shop.add']);
    expect(withoutKind(controlsOf(app))).toEqual([
      'button Print',
      'button Save: shop.add',
      'field Contact: shop.add',
      'field Title: shop.add',
      'link New order: shop.add',
    ]);
    expect(rulesOf(app)).toEqual(['contact email', 'title maxLength 40', 'title required']);
    expect(app.validations.flatMap(({ routes }) => routes)).not.toContain('/orders');
    expect([...app.unresolved, ...app.unreached]).toEqual([]);
  });

  test('differs from itself only where it was edited', async () => {
    expect(outline(await compare(files, files))).toEqual([]);
    const { findings } = await compare(files, edited(edited(files, '<button>Print</button>', '<h1>Orders</h1>'), /\b40\b/, '50'));
    expect(findings.map(({ kind }) => kind).sort()).toEqual(['control-missing', 'validation-changed']);
  });

  test("ties a page's template to that page alone", async () => {
    const { trace } = await read(files);
    const having = Object.entries(trace?.pages ?? {}).filter(([, own]) => own.some((file) => /(list|index)\.html/.test(file)));
    expect(having.map(([route]) => route)).toEqual(['/orders']);
  });
});

test("a template's scripts give requests", async () => expect(endpointsOf(await read(DJANGO))).toContain('POST /api/seen'));

test('a template whose name is only known at run time is a gap, with its place', async () => {
  const { unresolved } = await read(edited(DJANGO, '<button>Print</button>', '{% include chosen %}'));
  expect(unresolved).toMatchObject([{ file: 'shop/templates/list.html', line: 1 }]);
});

test('a Django app is compared with its React rewrite, whose form has moved', async () => {
  const rewrite = (title: string) =>
    reactApp({
      '/orders': `<><button onClick={() => fetch('/api/seen', { method: 'POST' })}>Print</button>{can('shop.add') && <a href="/orders/add">New order</a>}</>`,
      '/orders/add': `can('shop.add') && <form onSubmit={() => fetch('/api/orders', { method: 'POST' })}>
<input name="title" aria-label="Title" ${title} /><input name="contact" aria-label="Contact" type="email" /><button>Save</button></form>`,
    });
  const errors = async (title: string) =>
    (await compare(DJANGO, rewrite(title))).findings.filter(
      ({ severity, kind }) => severity === 'error' && !kind.startsWith('gate'),
    );
  expect(await errors('required maxLength={40}')).toEqual([]);
  expect(await errors('maxLength={40}')).toMatchObject([{ kind: 'validation-missing' }]);
});
